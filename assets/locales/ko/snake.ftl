snake-name = 뱀
snake-blurb = 먹을수록 길어져요. 꼬리는 물지 마세요.
snake-won = 잔디밭을 가득 채웠어요!

option-size = 잔디밭 크기
option-size-value = { $value } × { $value }
option-size-about = 울타리 안쪽의 칸 수예요.

snake-teach = { $versus ->
   *[false] 사과를 먹을수록 길어지고 빨라져요. 부딪히지 마세요.
    [true] 끝까지 살아남으면 한 판을 이겨요. 세 판을 먼저 이기세요.
}
snake-hint = { $device ->
   *[keyboard] 방향: { $arrows }, 클릭
    [gamepad] 방향: 스틱, 십자키
    [touch] 화면을 밀어 방향을 바꿔요
}
snake-match-hint = { $device ->
    [touch] 내 쪽 화면을 밀어요
   *[other] 방향을 눌러 움직여요
}
snake-hedge = 울타리가 좁아져요!
snake-out = { $name } 탈락
snake-round-won = 이번 판은 { $name }!
snake-match-won = 세 판을 먼저 이겼어요.
snake-last-round = 마지막 판이었어요.

option-speed = 속도
option-speed-value = { $value ->
   *[normal] 보통
    [slow] 느리게
    [fast] 빠르게
}
option-speed-about = 뱀이 출발하는 속도예요. 먹을수록 빨라져요.

option-foods = 사과
option-foods-value = { $value }
option-foods-about = 한 번에 놓이는 사과의 수예요.

option-wrap = 끝 잇기
option-wrap-value = { switch-value }
option-wrap-about = 울타리가 없고, 가장자리가 반대쪽으로 이어져요.

option-rocks = 바위
option-rocks-value = { $value }
option-rocks-about = 바위가 여기저기 놓여요. 잔디밭이 작으면 수가 줄어요.

option-portals = 포털
option-portals-value = { $value }
option-portals-about = 굴에 들어가면 짝이 되는 굴로 나와요.

option-moving = 도망 사과
option-moving-value = { switch-value }
option-moving-about = 사과가 이리저리 돌아다녀요.

## Twists

option-twists = 별난 규칙
option-twists-value = 없음
option-twists-about = 게임을 바꾸는 열두 가지 규칙이에요. 마음대로 섞어 보세요.
snake-dizzy = 어질어질!
twists-stones = 돌멩이
twists-stones-about = 새 사과 옆마다 바위가 하나 떨어져요.
twists-swap = 뒤바꾸기
twists-swap-about = 사과를 먹으면 머리와 꼬리가 바뀌어요.
twists-keys = 열쇠
twists-keys-about = 열쇠를 가져와야 사과가 열려요.
twists-crates = 상자
twists-crates-about = 상자는 어딘가에 부딪히거나 네 칸 밀리면 깨져요.
twists-toadstools = 독버섯
twists-toadstools-about = 독버섯을 먹으면 잠깐 방향이 반대가 돼요.
twists-lantern = 등불
twists-lantern-about = 다음 사과를 먹을 때까지 불빛이 작아져요.
twists-puffballs = 먼지버섯
twists-puffballs-about = 가까이 가면 터져서 가시가 돋아요.
twists-shed = 허물
twists-shed-about = 사과를 먹으면 한동안 단단한 허물을 남겨요.
twists-vanes = 화살표
twists-vanes-about = 화살표를 밟으면 방향이 바뀌고, 사과를 먹으면 화살표가 돌아요.
twists-ice = 얼음
twists-ice-about = 얼음 위에서는 방향을 바꿀 수 없어요.
twists-hedgehogs = 고슴도치
twists-hedgehogs-about = 고슴도치가 사과 주위를 돌아요. 닿으면 안 돼요.
twists-gentle = 살살
twists-gentle-about = 부딪혀도 멈추기만 해요. 갇히면 끝나요.
