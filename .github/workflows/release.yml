name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  address:
    runs-on: ubuntu-24.04
    permissions:
      pages: read
    outputs:
      url: ${{ steps.pages.outputs.base_url }}/
    steps:
      - id: pages
        uses: actions/configure-pages@v6

  site:
    runs-on: ubuntu-24.04
    container: node:26-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@stable
      # Builds dist/, and verifies the recorded games in three browsers.
      - run: scripts/test --web
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  archives:
    needs: address
    strategy:
      matrix:
        include:
          # An old C library, so that the program also runs on newer ones.
          - { os: ubuntu-24.04, container: "rust:bookworm" }
          - { os: windows-latest }
          - { os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      ORCHARD_SITE: ${{ needs.address.outputs.url }}
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@stable
      - run: scripts/package
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ runner.os }}
          path: archives

  publish:
    needs: [site, archives]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
      - uses: actions/download-artifact@v8
        with:
          pattern: archive-*
          merge-multiple: true
      - if: github.ref_type == 'tag'
        run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes orchard-arcade-*
        env:
          GH_TOKEN: ${{ github.token }}
