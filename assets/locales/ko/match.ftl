## Players

player-name = { $style ->
   *[purple] 보라
    [orange] 주황
    [blue] 파랑
    [pink] 분홍
    [yellow] 노랑
    [grey] 회색
}
player-bot-name = { player-name } 봇
source-arrows = 방향키
source-wasd = WASD
source-ijkl = IJKL
source-numpad = 숫자 8456
source-gamepad = 게임패드
source-screen = 화면
source-left = 화면 왼쪽
source-right = 화면 오른쪽
source-top-left = 왼쪽 위
source-top-right = 오른쪽 위
source-bottom-left = 왼쪽 아래
source-bottom-right = 오른쪽 아래

option-players = 인원
option-players-value = { $value ->
    [bot] 봇과 대결
   *[other] { $value }명
}
option-players-about = 함께 하는 사람의 수예요.
option-bots = 봇
option-bots-value = { $value }
option-bots-about = 대결에 참가하는 봇의 수예요.
option-skill = 봇 실력
option-skill-value = { $value ->
    [easy] 쉬움
   *[normal] 보통
    [hard] 어려움
}
option-skill-about = 봇이 얼마나 잘하는지 정해요.

## The lobby

screen-lobby = 대결
lobby-about = 이 옵션으로 친구나 봇과 대결해요.
lobby-hint = { $device ->
    [touch] 한 사람씩 참가를 누르세요. 내 칸을 누르면 색이 바뀌어요.
   *[other] 내 키(WASD, 방향키, IJKL, 숫자 8456)나 게임패드의 A를 눌러 참가하세요. 그다음 왼쪽, 오른쪽으로 색을 골라요.
}
lobby-full-hint = { $device ->
    [touch] 내 칸을 누르면 색이 바뀌어요.
   *[other] 왼쪽, 오른쪽으로 색을 골라요.
}
lobby-replace-bot = 대신 참가
lobby-join = 참가
lobby-empty = 빈자리
lobby-clear = 참가자 모두 빼기
lobby-level = 레벨
lobby-no-level = 없음
lobby-start = 시작

## A match

match-you-are = 나는 { $name }
match-touch-area = { $name }: 여기를 밀어요
match-rejoin = { $name }의 게임패드가 없어요. 게임패드 버튼을 누르거나, 계속한 뒤 남는 키를 누르세요.
match-won = { $name } 승리!
match-drawn = 무승부
match-rematch = 재대결
match-tally = 이긴 대결: { $tally }

## Races

screen-race = 경주
race-about = 유령이 옆에서 같은 게임을 해요. 내 게임에는 영향이 없어요.
race-about-no-best = { race-about } 최고 점수가 생기면 그 기록과도 겨룰 수 있어요.
race-best = 내 최고 기록
race-bot = 봇
race-friend = 친구의 다시 보기 링크
race-loading = 따라오는 중…
race-ahead = 내가 { $lead }점 앞서요
race-level = 동점
race-behind = 유령이 { $lead }점 앞서요
race-behind-bot = 봇이 { $lead }점 앞서요
race-won = { $score } 대 { $other }, { race-rival }을 이겼어요.
race-tied = { race-rival }과 { $score }점으로 비겼어요.
race-lost = { $other } 대 { $score }, { race-rival }이 이겼어요.
race-rival = { $rival ->
   *[ghost] 유령
    [bot] 봇
}
race-send = 답장
