start-cue = { $device ->
   *[other] 방향을 누르면 출발해요
    [touch] 화면을 밀면 출발해요
}

end-edge = 판 밖으로 나가 버렸어요.
end-wall = 장애물에 쿵 부딪혔어요.
end-body = 자기 꼬리에 부딪혔어요.

option-reverse = 뒤로 돌기
option-reverse-value = { $value ->
   *[ignore] 무시
    [allow] 허용
    [tail] 꼬리일 때만
    [flip] 뒤집기
}
option-reverse-about = { $value ->
   *[ignore] 반대 방향을 눌러도 아무 일도 없어요.
    [allow] 반대 방향으로도 돌지만, 대개는 부딪혀요.
    [tail] 바로 뒤가 꼬리일 때만 돌 수 있어요.
    [flip] 반대 방향을 누르면 머리와 꼬리가 바뀌어요.
}

flaw-tile = 이 게임에 없는 칸이에요.
flaw-unmarked-note = 타일로 된 줄이 아니에요. 메모는 “# ”이나 “//”로 시작하세요.
flaw-space = 빈칸은 타일이 아니에요. 바닥은 “.”으로 그리세요.
flaw-ragged-row = 줄마다 길이가 달라요.
flaw-start = 출발점 “S”는 하나만 있어야 해요.
flaw-home = 집 “H”는 하나만 있어야 해요.
flaw-too-large = 레벨이 너무 커요.
flaw-too-many = 사과나 새가 너무 많아요.
flaw-number = 숫자의 범위나 위치가 맞지 않아요.
flaw-portal = 포털은 둘씩 짝을 이뤄야 해요.

## The editor's tiles

tile-wall = 벽
tile-wall-about = 아무도 지나갈 수 없어요.
tile-start = 출발점
tile-start-about = 여기서 시작해요.
tile-apple = 사과
tile-apple-about = 먹으면 한 칸 길어져요.
tile-home = 집
tile-home-about = 도착하면 레벨이 끝나요.
tile-bird = 새
tile-bird-about = 지렁이가 땅 위로 나오면 쫓아와요.
tile-plate = 발판
tile-plate-about = 누군가 밟고 있는 동안 모든 문이 열려요.
tile-gate = 문
tile-gate-about = 발판을 밟고 있을 때만 지나갈 수 있어요.
tile-water = 물
tile-water-about = 땅을 밟은 이가 하나도 없으면 떠내려가요.
tile-whirl = 회오리
tile-whirl-about = 밟으면 머리와 꼬리가 바뀌어요.
tile-paving = 돌바닥
tile-paving-about = 지나가면 땅 위로 올라와요.
tile-portal-1 = 포털 1
tile-portal-1-about = 둘이 한 쌍이에요. 한쪽으로 들어가면 다른 쪽으로 나와요.
tile-portal-2 = 포털 2
tile-portal-2-about = { tile-portal-1-about }
tile-portal-3 = 포털 3
tile-portal-3-about = { tile-portal-1-about }
