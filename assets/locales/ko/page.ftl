## The page before the game has loaded. `scripts/web` copies these in, so each is one plain line.

page-loading = 과일을 따는 중…
page-no-webgl = 이 게임에는 WebGL2가 필요한데, 이 브라우저에서는 꺼져 있거나 지원되지 않아요. 하드웨어 가속을 켜거나 다른 브라우저로 열어 보세요.
page-failed = 게임을 내려받지 못했어요. 인터넷 연결을 확인하고 다시 시도해 보세요.
page-stopped = 게임이 멈췄어요. 진행 상황은 저장되어 있어요.
page-stopped-unsaved = 게임이 멈췄어요. 저장 공간이 가득 찼거나 막혀 있어서 최근 진행 상황은 저장하지 못했어요.
page-copy-by-hand = 브라우저가 복사를 막았어요. 글을 선택해서 복사하세요.
page-share = 공유…
page-close = 닫기
page-retry = 다시 시도
page-confirm = 확인
page-cancel = 취소
