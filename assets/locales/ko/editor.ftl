## The library

screen-library = 내 레벨
new-level = 새 레벨
new-set = 새 묶음
copy-built-in = 기본 레벨
open-file-short = 파일 열기
edit = 편집
edit-copy = 사본 편집
rename = 이름 변경
delete-set = 묶음 삭제
library-empty = 새 레벨을 그리거나 기본 레벨을 고쳐 보세요. 연 파일과 받은 레벨도 여기에 남아요.
set-empty = 이 묶음에는 아직 레벨이 없어요.
set-name = 묶음 이름
set-default = 내 초안
set-received = 받은 레벨
set-size = 레벨 { $count }개
set-full = 한 묶음에는 레벨을 { $limit }개까지 넣을 수 있어요.
no-other-set = 옮길 묶음이 없어요. 내 레벨에서 “새 묶음”을 만들어 보세요.
level-untitled = 제목 없음
level-draft = 미완성
level-unfinished = { $stage }번 레벨이 미완성이에요. 편집기에서 먼저 고쳐 주세요.
export-empty = 내보낼 완성된 레벨이 없어요.
export-omitted = 미완성 레벨 { $count }개는 파일에 넣지 않았어요.
level-cropped = 타일 일부가 지워졌어요. 편집기에서 되돌릴 수 있어요.
file-not-listed = 파일이 너무 커서 내 레벨에 남길 수 없어요. 지금 하는 건 괜찮아요.
ask-delete-set = 묶음을 삭제할까요?
ask-delete-set-about = 안에 든 레벨은 되돌릴 수 없어요.
ask-delete-level = 레벨을 삭제할까요?
ask-delete-level-about = 삭제한 레벨은 되돌릴 수 없어요.

## The editor

screen-editor = 편집기
screen-details = 정보
screen-text = 입력
back-to-editor = 편집기로
tool-erase = 지우개
tool-erase-about = 지우개: 끌어서 타일을 지워요. 타일을 고르면 다시 그릴 수 있어요.
tool-fill = 채우기
tool-fill-about = 채우기: 누른 영역을 고른 타일로 채워요.
tool-mirror = 대칭
tool-mirror-about = { $axes ->
   *[0] 대칭이 꺼져 있어요. 켜면 반대쪽에도 똑같이 그려져요.
    [1] 대칭: 왼쪽과 오른쪽에 똑같이 그려져요.
    [2] 대칭: 위와 아래에 똑같이 그려져요.
    [3] 대칭: 네 군데에 똑같이 그려져요.
}
tool-zoom = 확대
tool-zoom-about = 확대: 칸이 커져요. 나머지 부분은 이동으로 볼 수 있어요.
tool-pan = 이동
tool-pan-about = 이동: 확대한 판을 끌어요. 타일을 고르면 다시 그릴 수 있어요.
tool-undo = 되돌림
tool-redo = 재실행
tool-solution = 풀이
palette-more = 더 보기
editor-hint = { $device ->
    [gamepad] 그리기: A · 타일: LB RB · 되돌림: X · 재실행: RT · 도구: Select · 시작: Start
   *[keyboard] 그리기: 끌기, { $action } · 지우기: 오른쪽 클릭, Delete · 타일: Q E · 도구: { $restart } · 시작: { $pause }
}
playtest-hint = { $device ->
    [gamepad] 편집기로: Start
   *[keyboard] 편집기로: Esc
}
editor-cell = 판 { $row }행 { $column }열: { $contents }
editor-empty-cell = 빈칸
level-name = 이름
level-author-name = 만든 사람
level-width = 가로
level-height = 세로
level-pace = 새의 속도
level-set = 묶음
level-position = 순서
flip-horizontally = 좌우 뒤집기
flip-vertically = 위아래 뒤집기
delete-level = 이 레벨 삭제

## Problems. Each fits on one line of a phone.

editor-ready = 바로 할 수 있어요
editor-par = 풀 수 있어요 · 목표 { $par }
editor-solving = 풀이를 찾는 중…
editor-unsolvable = 사과를 다 먹고 집에 가는 방법이 없어요.
editor-solver-limit = 너무 복잡해요. 사과를 줄여 보세요.
editor-flaw-start = 출발점이 있어야 해요.
editor-flaw-home = 집이 있어야 해요.
editor-flaw-portal = 표시된 포털에 짝이 없어요.
editor-flaw-too-many = 사과나 새가 너무 많아요. 표시된 것을 지우세요.
editor-gate = 표시된 문을 열 발판이 없어요.
editor-sealed-start = 출발점에서 나갈 길이 없어요.
editor-sealed-apple = 표시된 사과에 갈 수 없어요.
editor-sealed-home = 집에 갈 수 없어요.
editor-sealed-bird = 표시된 새가 갇혀 있어요.
editor-nothing-to-break = 공으로 깰 수 있는 벽돌을 놓으세요.
editor-loose-bonus = 표시된 보너스에 벽돌이 없어요.
editor-fix-first = 아직 미완성인 레벨이에요. 이유는 판 아래에 있어요.
editor-no-solution = 아직 보여 줄 풀이가 없어요.

## Links

ask-share = 공유할까요?
ask-share-about = 깰 수 없거나 생각과 다르게 될 수 있는 레벨이에요.
keep-editing = 계속 편집
share-anyway = 그래도 공유
copy-level = 레벨 링크 복사
share-level = 레벨 링크 공유
copy-level-code = 레벨 코드 복사
copy-challenge-code = 도전장 코드 복사
copy-replay-code = 다시 보기 코드 복사
code-about = 코드는 게임 옵션의 붙여넣기로 열 수 있어요.
screen-qr-code = QR 코드
qr-code-too-long = 링크가 너무 길어서 QR 코드로 만들 수 없어요.
screen-picture = 사진
save-picture = 사진 저장
share-picture = 사진 공유
play-this = 직접 해 보기
paste = 붙여넣기
paste-prompt = 코드, 링크 또는 시드
paste-unrecognized = 코드나 링크, 시드가 아니에요.
level-link-newer = 더 새로운 버전에서 만든 레벨이에요.
level-link-cut-off = 레벨 링크가 중간에 잘렸어요.
level-link-altered = 레벨 링크가 바뀌었거나 손상됐어요.
