title = 과수원 오락실
language-name = 한국어

## Screens

screen-menu = 메뉴
screen-options = 게임 옵션
screen-scores = 최고 기록
screen-saved = 저장된 게임
screen-confirm = 확인
screen-settings = 설정
screen-keys = 키 설정
screen-game = 게임 중
screen-pause = 일시 정지
screen-result = 결과
screen-share = 공유
screen-replay = 다시 보기
screen-map = 단계
screen-demo = 봇
screen-loading = 불러오는 중

## Buttons

back = 뒤로
play = 시작
continue = 이어 하기
new-game = 새 게임
resume = 계속하기
restart = 다시 시작
play-again = 한 판 더
watch = 다시 보기
reset = 초기화
quit = 끝내기
delete = 삭제
keep-game = 그대로 두기
keep-playing = 계속하기
card-saved = 저장됨
card-options = 옵션
card-daily = { $days ->
    [0] 도전
    [1] 도전
   *[other] { $days }일째
}
on = 켜짐
off = 꺼짐
step-down = { $name }: 이전
step-up = { $name }: 다음

## Hints

usual-arrows = 방향키, WASD
usual-sideways = 방향키, A D
menu-hint = { $device ->
   *[keyboard] 선택: { $arrows }, 마우스 · 시작: Enter
    [gamepad] 선택: 스틱, 십자키 · 시작: A
    [touch] 카드를 누르면 시작해요
}
options-hint = { $device ->
   *[keyboard] 그림에서 다음 값: Enter · 이전 값: { $undo }
    [gamepad] 그림에서 다음 값: A · 이전 값: X
}
pause-hint = { $device ->
    [gamepad] 일시 정지: Start · 다시 시작: Select
   *[keyboard] 일시 정지: Esc · 다시 시작: { $restart }
}

## Scores

score-is = { $score }점
goal-is = 목표 { $score }
best-is = 최고 { $score }
card-continue = 이어 하기 · { $score }
new-best = 신기록!
you-won = 성공!
game-over = 게임 끝
time-up = 시간 끝!
scores-of = { $game } 최고 기록
default-options = 기본 옵션
score-to-beat = 목표: { $score }점
score-beaten = { $score }점을 넘었어요!
no-scores = 아직 기록이 없어요.
watch-best = { $place }위, { $score }점: 다시 보기

## The daily challenge

daily = 오늘의 도전
daily-short = 오늘의 도전
daily-streak = { $days }일 연속
daily-waiting = { $days ->
    [0] 오늘의 도전은 모두가 같은 판으로 겨뤄요.
   *[other] { daily-streak } 도전 중! 오늘도 이어 가 보세요.
}
daily-played = 오늘 최고 { $score }점 · { daily-streak }
daily-played-earlier = { $date } 최고 { $score }점
daily-result = { title } · { $game } · { $date } 오늘의 도전: { $score } ({ daily-streak })

## Sharing and replays

copy-challenge = 도전장 링크 복사
copy-replay = 다시 보기 링크 복사
copy-daily = 오늘의 결과 복사
share-challenge = 도전장 링크 공유
share-replay = 다시 보기 링크 공유
share-daily = 오늘의 결과 공유
save-replay = 다시 보기 파일 저장
copied = 복사했어요
not-copied = 클립보드를 쓸 수 없어요.
copied-to-file = 클립보드를 쓸 수 없어서 파일로 저장했어요: { $path }
file-saved = 저장했어요: { $path }
file-not-saved = 파일을 저장하지 못했어요.
file-dialog-closed = 저장할 곳을 고르지 않아 저장하지 않았어요.
timeline = 재생 위치
seek-back = 5초 뒤로
seek-on = 5초 앞으로
slower = 느리게
faster = 빠르게

## Settings

language = 언어
effects-volume = 효과음
music-volume = 음악
game-speed = 게임 속도
mute = 소리 끄기
reduced-motion = 움직임 줄이기
high-contrast = 고대비 화면
touch-pad = 화면 방향키
vibration = 진동
fullscreen = 전체 화면
export = 내보내기
export-data = 저장 데이터 내보내기
import = 가져오기
import-data = 저장 데이터 가져오기
imported = 내 데이터와 합쳤어요. 파일에 든 기록 { $scores }개, 저장된 게임 { $games }개.
import-damaged = 잘렸거나 손상된 파일이라서 아무것도 가져오지 않았어요.
import-newer = 더 새로운 버전에서 만든 파일이라서 아무것도 가져오지 않았어요.
sound-on = 소리를 켰어요
sound-off = 소리를 껐어요

## Keys

press-a-key = 키를 누르세요
keys-swapped = “{ $first }” 키와 “{ $second }” 키를 서로 바꿨어요.
key-up = 위
key-left = 왼쪽
key-down = 아래
key-right = 오른쪽
key-up-2 = 위 2
key-left-2 = 왼쪽 2
key-down-2 = 아래 2
key-right-2 = 오른쪽 2
key-action = 동작
key-undo = 무르기
key-pause = 일시 정지
key-restart = 다시 시작
key-mute = 소리 끄기
key-fullscreen = 전체 화면
key-read-board = 판 읽기
key-numpad = 숫자판 { $key }
key-cap = { $code ->
    [ArrowUp] 위
    [ArrowLeft] 왼쪽
    [ArrowDown] 아래
    [ArrowRight] 오른쪽
    [Space] 스페이스
    [ShiftLeft] 왼쪽 Shift
    [ShiftRight] 오른쪽 Shift
   *[other] { $code }
}

## Trouble

storage-refused = 저장 공간이 가득 찼거나 막혀 있어요. 게임은 계속할 수 있고, 끝내기 전에 풀리면 모두 저장돼요.
storage-newer = 더 새로운 버전에서 만든 저장 데이터가 있어요. 덮어쓰지 않고 그대로 둘게요.
storage-recovered = 저장 공간을 다시 쓸 수 있어서 진행 상황을 저장했어요.
storage-replays-refused = 저장 공간이 거의 찼어요. 기록과 게임은 저장했지만, 다시 보기는 남지 않을 수 있어요.
storage-set-aside = { $name } 파일이 손상되어 { $new } 이름으로 옮겨 두었어요. 저장은 계속돼요.
game-too-long = 한 게임은 46시간까지라서 더 이어 갈 수 없어요.
replay-unplayable = 이 버전에서는 쓸 수 없는 규칙으로 된 다시 보기예요.
file-unreadable = 파일을 열 수 없어요.
link-mode = “{ $name }” 게임은 없어요. 고를 수 있는 게임: { $choices }
link-value = 링크의 { $name } 값(“{ $value }”)이 잘못됐어요. 쓸 수 있는 값: { $choices }
link-number = 링크의 { $name } 값(“{ $value }”)은 0 이상의 정수여야 해요.
link-unplayable = 이 버전에서는 열 수 없는 링크예요.
replay-not-one = 과수원 오락실의 다시 보기 파일이 아니에요.
replay-newer = 더 새로운 버전에서 만든 다시 보기예요.
replay-cut-off = 중간에 잘린 다시 보기예요.
replay-altered = 내용이 바뀌었거나 손상된 다시 보기예요.
replay-wrong-ending = 기록된 결과와 다르게 끝나는 다시 보기라서 보여 드릴 수 없어요.
replay-missing = 이 판의 다시 보기는 남아 있지 않아요.

## Levels and bots

next-level = 다음 단계
chapter = 장
level-label = { $stage }단계, { $name }: 별 3개 중 { $stars }개
level-locked = { $stage }단계: 잠김
stars-earned = 별 3개 중 { $stars }개
next-star = 다음 별: { $score }점
star-scores = 별: { $scores }점
star-scores-unavailable = 별은 기본 옵션에서만 받아요
stars-total = 별 { $total }개 중 { $stars }개
finish-earlier = 앞 단계를 하나 더 깨면 열려요.
watch-bot = 봇 구경하기
demo-hint = { $device ->
   *[keyboard] 봇이 하는 중이에요 · 메뉴: Esc
    [gamepad] 봇이 하는 중이에요 · 메뉴: B
    [touch] 봇이 하는 중이에요
}
screen-levels = 단계
level-number = { $stage }단계
level-author = { $author } 만듦
round-number = { $round }번째 판
turn-back = 이전 쪽
turn-on = 다음 쪽
pager-position = { $pages }쪽 중 { $page }쪽
switch-value = { $value ->
   *[false] 꺼짐
    [true] 켜짐
}

## Files

open-file = 레벨 파일 열기
drop-file = 파일을 고르지 않았어요. 이 창에 끌어다 놓아도 돼요.
replay-too-large = 너무 커서 열 수 없어요.
level-flaw = 이 파일은 열 수 없어요. { $line }번째 줄 { $column }번째 칸: { $cause }
flaw-no-drawing = 레벨이 그려져 있지 않아요.
flaw-file-too-large = 레벨 파일은 8 MiB까지예요.
flaw-too-many-levels = 레벨은 10,000개까지예요.
flaw-name-too-long = 이름은 80글자까지예요.

## Saved games

no-saved-games = 하다 만 게임이 없어요. 중간에 나간 게임은 여기에 남아요.
saved-games-full = 게임은 { $limit }개까지 저장돼요. 하나를 삭제하면 새 게임이 시작돼요.
origin-daily = { $date } 도전
origin-challenge = 목표 { $score }점
origin-link = 링크로 받은 게임
level-from-file = 레벨 파일
ask-restart = 다시 시작할까요?
ask-restart-about = 다시 시작하면 지금 게임은 삭제돼요.
ask-delete = 삭제할까요?
ask-delete-about = 삭제한 게임은 되돌릴 수 없어요.
ask-continue = 이어 할까요?
ask-continue-about = 아직 끝내지 않은 게임이에요. 새로 시작해도 저장된 게임에 남아요.
options-wait = 바꾼 옵션은 다시 시작하거나 새 게임을 할 때 적용돼요.
played-elsewhere = 다른 창에서 더 진행한 게임이에요. 그 지점을 불러왔어요.
not-deleted = 다른 창에서 더 진행한 게임이라 삭제하지 않았어요.

## Twists and albums

screen-album = 도감
album-about = 끝까지 한 게임마다 여기에 더해져요.
album-count = { $count ->
    [0] 아직 없음
   *[other] { $count }개
}
screen-twists = 별난 규칙
surprise-me = 아무거나

## Legends, choices and daily challenges

screen-legend = 도움말
screen-choice = 선택
choice-held = 가진 것: { $names }
quick-game = 빠른 게임
card-quick = 빠른 판
go-on = 이 단계부터 다시
level-cleared = 통과
level-label-hinted = { level-label }, 힌트 사용
stars-hinted = { $stars }, 힌트 사용
stars-unaided = { $stars }
daily-solved = 오늘 퍼즐 완료 · { daily-streak }
bot-failed = 봇이 멈췄어요: { $detail }
card-daily-label = { $done ->
    [true] { daily }, 완료. { card-daily }
   *[false] { $days ->
        [0] { daily }
       *[other] { daily }. { card-daily }
    }
}
daily-unscored = 점수를 내야 오늘의 도전이 완료돼요.
