dino-name = 공룡
dino-blurb = 아기들을 줄줄이 데리고 집에 가요.
dino-teach = 사과를 먹으면 아기가 태어나요. 욕심껏 먹고 집으로 가세요.
dino-hint = { $device ->
   *[keyboard] 이동: { $arrows }, 클릭 · 무르기: { $undo } · 되살리기: Y · 힌트: { $action }
    [gamepad] 이동: 스틱, 십자키 · 무르기: X · 되살리기: RB · 힌트: A
    [touch] 화면을 밀거나 옆 칸을 누르세요
}
dino-won = 공룡이 무사히 집에 도착했어요!
dino-swept-away = 모두 냇물에 떠내려갔어요.
dino-hint-button = 힌트
dino-level = { $stage }. { $name }
dino-moves = { $moves }걸음
dino-par = { $moves }걸음 · 목표 { $par }
dino-stars = { $stars ->
    [1] 사과를 모두 먹으면 별이 두 개예요.
    [2] { $rules ->
       *[default] 목표 걸음 안에 도착하면 별이 세 개예요.
        [changed] 세 번째 별은 옵션이 기본값일 때만 받을 수 있어요.
    }
   *[3] 사과도 걸음 수도 완벽해요!
}
dino-thinking = 생각하는 중…
dino-go = 힌트: { $way }
dino-go-back = 힌트: { $undos }걸음 무르세요
dino-no-hint = 힌트를 찾지 못했어요.

## For screen readers

dino-surroundings = { $row }행 { $column }열: { $here }. 위: { $up }. 오른쪽: { $right }. 아래: { $down }. 왼쪽: { $left }.
dino-read-hint = { $key } 키를 누르거나 일시 정지하면 판 전체를 읽어 줘요.
dino-no-reversal = 뒤로 돌 수는 없어요.
dino-board = { $rows }행 { $columns }열 판이에요.
dino-row = { $row }행: { $cells }.
dino-cell-head = 나
dino-cell-baby = 아기
dino-cell-tail = 맨 뒤 아기
dino-cell-apple = 사과
dino-cell-floor = 풀밭
dino-cell-wall = 벽
dino-cell-edge = 가장자리
dino-cell-home = 집
dino-cell-plate = 발판
dino-cell-gate = 닫힌 문
dino-cell-open-gate = 열린 문
dino-cell-water = 물
dino-cell-whirl = 회오리

## Redo and refused steps

dino-redo = 되살리기
dino-blocked = 길이 막혀 있어요.
