worm-name = 지렁이
worm-blurb = 새를 따돌리고 쏙 올라와 한 입!
worm-teach = 새는 내가 올라온 곳으로 달려와요. 멀리 꾀어낸 뒤 사과를 먹고, 16칸까지 자라세요.
worm-hint = { $device ->
   *[keyboard] 방향: { $arrows } · 올라가기와 숨기: { $action }
    [gamepad] 방향: 스틱, 십자키 · 올라가기와 숨기: A
    [touch] 밀어서 방향 전환 · 땅 위로 나온 몸만 쪼여요
}
worm-surface = 올라가기
worm-dive = 숨기
worm-caught = 새에게 잡혔어요.
worm-won = 한 번도 쪼이지 않고 다 자랐어요!
worm-filled = 밭을 가득 채웠어요!
worm-paving = 회색 돌바닥은 팔 수 없어서, 지나가면 땅 위로 올라와요.
worm-grown = 다 자랐어요!

option-endless = 끝없이
option-endless-value = { switch-value }
option-endless-about = 이길 때마다 더 어려운 판이 이어져요.

## The coach on the first level

worm-coach-key = { $device ->
    [gamepad] {" "}(A)
    [touch] {""}
   *[keyboard] {" "}({ $action })
}
worm-coach-lure = 올라가서 새를 꾀세요{ worm-coach-key }
worm-coach-dive = 새가 봤어요. 숨으세요!{ worm-coach-key }
worm-coach-tunnel = 땅속으로 사과까지 가세요
worm-coach-eat = 올라가서 드세요{ worm-coach-key }
worm-coach-leave = 새에게서 멀리 떨어지세요
worm-coach-steer = 방향을 돌려 다음 사과로 가세요
