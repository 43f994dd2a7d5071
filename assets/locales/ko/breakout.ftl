breakout-name = 벽돌 깨기
breakout-blurb = 열매를 튕겨 과일 상자를 깨뜨려요.
breakout-teach = 벽돌을 모두 깨세요. 받침대 끝에 맞을수록 공이 옆으로 날아가요.
breakout-hint = { $device ->
   *[keyboard] 이동: { $sideways }, 마우스 · 발사: { $action }, 클릭
    [gamepad] 이동: 스틱, 십자키 · 발사: A
    [touch] 아무 데나 끌어서 이동 · 톡 눌러 발사
}
breakout-cleared = 통과!
breakout-won = 마지막 단계까지 깼어요!
breakout-lost = 마지막 열매를 놓쳤어요.

option-practice = 연습
option-practice-about = 연습에서는 공이 바닥에서도 튕겨요.
option-practice-value = { switch-value }

bonus-gold-shower = 황금 비
bonus-longer = 길어져요
bonus-shorter = 짧아져요
bonus-sticky = 끈끈이
bonus-shooter = 콩알 총
bonus-frozen = 꽁꽁
bonus-ghost = 멈추면 사라져요
bonus-extra-ball = 공 하나 더
bonus-energy = 번개 공
bonus-explosive = 폭탄 공
bonus-weak = 약한 공
bonus-chaos = 멋대로 튕겨요
bonus-fast = 빨라져요
bonus-slow = 느려져요
bonus-life = 생명 하나 더
bonus-floor = 안전 바닥
bonus-darkness = 어둠
bonus-good-magnet = 행운 자석
bonus-bad-magnet = 불운 자석
bonus-joker = 조커
bonus-reset = 원래대로
bonus-more-time = 시간 연장

flaw-heading = “Level:”, “Bricks:”, “Bonus:” 중 하나가 빠졌어요.
flaw-too-few-rows = 벽돌과 보너스는 각각 18줄이어야 해요.
flaw-short-row = 한 줄은 14글자여야 해요.
