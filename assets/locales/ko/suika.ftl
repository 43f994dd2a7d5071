suika-name = 수박
suika-blurb = 같은 과일을 합쳐 수박까지 키워요.
suika-teach = 같은 과일이 만나면 더 큰 과일이 돼요. { $versus ->
   *[false] 선을 넘지 않게 쌓으세요.
    [true] { $attack ->
       *[false] 점수가 높은 쪽이 이겨요.
        [true] 크게 합치면 상대에게 과일이 가요. 오래 버티는 쪽이 이겨요.
    }
}
suika-match-hint = { $device ->
    [touch] 내 병 위에서 끌고, 손을 떼면 떨어져요
   *[other] 조준: 왼쪽, 오른쪽 · 놓기: 아래{ $hold ->
       *[false] {""}
        [true] {" "}· 보관: 위
    }
}
suika-jar-full = 가득 찼어요!
suika-both-ended = 두 병이 모두 찼어요.
suika-last-jar = 상대 병이 먼저 넘쳤어요.
suika-hint = { $device ->
   *[keyboard] 조준: { $sideways }, 마우스 · 놓기: { $action }, 클릭
    [gamepad] 조준: 스틱, 십자키 · 놓기: A
    [touch] 끌어서 조준하고, 손을 떼면 떨어져요
}{ $hold ->
   *[false] {""}
    [true] {" "}· { suika-hold-hint }
}
suika-next = 다음
suika-overflowed = 병이 넘쳤어요.
suika-kept = 보관
suika-time-up = 3분이 다 됐어요.
suika-hold-hint = { $device ->
   *[keyboard] 보관: { $undo }
    [gamepad] 보관: X
    [touch] 보관을 누르면 과일을 맡겨요
}

option-hold = 보관함
option-hold-value = { switch-value }
option-hold-about = 과일 하나를 맡겨 두었다가 나중에 써요.

option-timed = 시간 제한
option-timed-value = { switch-value }
option-timed-about = 3분 동안 점수를 최대한 모으세요.

option-jar = 병 크기
option-jar-value = { $value ->
   *[normal] 보통
    [small] 작게
    [large] 크게
}
option-jar-about = 병이 작으면 금방 차고, 크면 오래 할 수 있어요.

option-attack = 공격
option-attack-value = { switch-value }
option-attack-about = 크게 합치거나 연달아 합치면 상대 병에 과일이 가요.

option-variants = 별난 규칙
option-variants-value = 없음
option-variants-about = 과일이 쌓이는 모양을 바꾸는 세 가지 규칙이에요.
variants-bowl = 둥근 바닥
variants-bowl-about = 바닥이 둥글어서 과일이 가운데로 굴러가요.
variants-hump = 언덕
variants-hump-about = 가운데 언덕이 과일을 양쪽으로 나눠요.
variants-quakes = 지진
variants-quakes-about = 여덟 번 놓을 때마다 병이 흔들려요.
suika-quake-in = 지진까지 { $drops }번

suika-chain = { $length }연속!
suika-first = 첫 { $fruit }!
suika-cherry = 체리
suika-strawberry = 딸기
suika-grape = 포도
suika-tangerine = 귤
suika-persimmon = 감
suika-apple = 사과
suika-pear = 배
suika-peach = 복숭아
suika-pineapple = 파인애플
suika-melon = 멜론
suika-watermelon = 수박
