mole-name = 두더지
mole-blurb = 숨기 전에 빨리 잡아요!
mole-teach = 두더지가 올라온 쪽을 누르세요.
mole-hint = 잡기: { $sideways }
mole-won = 스무 마리를 잡았어요!
mole-lost = 하나를 놓쳤어요.
