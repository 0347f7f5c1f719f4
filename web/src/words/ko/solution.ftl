# A model-made translation of ../en/solution.ftl into Korean.

solution-label = 풀이
solution-slot = 코드
solution-own = 내 코드
solution-example = 버그가 있는 예제
solution-language = 프로그래밍 언어
solution-keys = Ctrl-Enter를 누르면 테스트합니다. Esc에 이어 Tab을 누르면 편집기에서 나갑니다.
solution-unsaved = 이 브라우저에서는 코드를 저장할 수 없어, 새로 고치면 코드가 사라집니다.
solution-test = 테스트
solution-either = 두 규칙 모두 인정
solution-more = 더 보기
solution-cases = 케이스 수
solution-seed = 시드
solution-seconds = 케이스당 제한 시간(초)
solution-usual = 기본값
task-boj = 6글자씩 12줄을 읽고 연쇄 수를 출력하는 프로그램입니다. 표준 입출력이나 파일을 쓸 수 있습니다.
task-tsu = 6글자씩 13줄을 읽고 연쇄 수와 점수를 출력하는 프로그램입니다. 표준 입출력이나 파일을 쓸 수 있습니다.
task-mayan = n과 각각 0으로 끝나는 다섯 열을 읽고, 이동 n개를 “x y g” 형식으로 출력하거나 -1을 출력하는 프로그램입니다. 표준 입출력이나 파일을 쓸 수 있습니다.
editor-loading = 편집기를 불러오는 중…
editor-label = 소스 코드
editor-placeholder = 여기에 풀이를 붙여 넣으세요.
editor-find = 찾기
editor-replace-with = 바꿀 내용
editor-next = 다음
editor-previous = 이전
editor-all = 모두
editor-match-case = 대소문자 구분
editor-regexp = 정규식
editor-by-word = 단어 단위
editor-replace = 바꾸기
editor-replace-all = 모두 바꾸기
editor-close = 닫기
editor-go-to-line = 줄로 이동
editor-go = 이동

example-puyo = 흔한 실수가 들어 있는 백준 11559번 풀이입니다.
example-mayan = 흔한 실수가 들어 있는 Mayan 풀이입니다.
example-help =
    테스트한 뒤 직접 고쳐 보세요.
    처음으로 되돌리려면 모두 지우고 페이지를 새로 고치세요.

introduction = 내 풀이가 틀리는 작은 반례를 찾아보세요
introduction-how = 흔한 실수를 노려 생성한 케이스로 프로그램을 실행합니다. 반례가 나오면 작게 줄인 뒤, 내 출력과 올바른 진행을 함께 보여 줍니다.
introduction-private = 코드는 이 브라우저 안에서만 실행되며, 어디로도 전송되지 않습니다.
outdated = 아직 테스트하지 않음
outdated-help = 코드나 설정이 바뀌었습니다. ‘테스트’를 눌러 확인하세요.
outdated-report = 바뀌기 전의 보고서

progress-label = 진행 상황
progress-stop = 중지
progress-testing = 테스트 중
progress-starting = { $language } 준비 중
progress-loading = { $language } 불러오는 중: { $done } / { $total } MB
progress-compiling = { $dialect } 표준으로 컴파일 중
progress-cases = 케이스 { $cases }개 중 { $passed }개 통과
progress-large = 케이스 { $cases }개 모두 통과. 마지막 확인 중
progress-shrinking = 반례를 찾았습니다. 줄이는 중: 크기 { $pieces }
progress-slow = 이번 실행은 오래 걸리고 있습니다. 최대 { $seconds }초까지 기다립니다.
progress-silent = 한동안 진행이 없습니다. 서버가 응답하지 않는 것일 수 있습니다. 기다리거나, ‘중지’를 누른 뒤 다시 테스트하세요.

report-empty = 테스트할 코드 없음
report-empty-help = 먼저 편집기에 풀이를 붙여 넣으세요.
report-stopped = 중단됨
report-stopped-help = 실행한 케이스가 없습니다.
report-compile-error = 컴파일 에러
report-compiler = 컴파일러 메시지
report-no-verdict = 판정 불가
report-not-loaded = { $language } 실행 환경을 불러오지 못했습니다. 연결을 확인하고 다시 시도하세요.
report-unsupported = 프로그램이 브라우저의 { $language }에 없는 기능을 사용합니다: { $name }
report-fault = 브라우저가 테스트를 끝내지 못했습니다.
report-error = 브라우저 메시지
report-use-command = 프로그램이 맞는지 틀린지는 알 수 없습니다. chainfall 명령으로 내 컴퓨터에서 테스트할 수 있습니다.
report-other-language = { $language } 코드로 보입니다
report-other-language-help = 플레이그라운드에서는 Python, C++, JavaScript만 실행할 수 있습니다. { $language } 풀이는 chainfall 명령으로 내 컴퓨터에서 테스트하세요.
report-command = 명령
report-open-case = 이 입력을 편집하고 재생하기
report-in-browser = 브라우저에서 다른 점
report-raise-limit = 여기서 시간 초과가 나도 채점 서버에서는 통과할 수 있습니다. 느린 기기에서는 ‘더 보기’에서 케이스당 제한 시간을 늘리세요.
caveat-cpp = 여기서는 C++를 GCC가 아니라 Clang과 libc++로 빌드합니다. 일부 GCC 확장이 없고, long은 32비트이며, 범위를 벗어난 인덱스가 다르게 동작할 수 있습니다. chainfall 명령은 내 컴퓨터의 GCC를 사용합니다.
caveat-javascript = 여기서는 JavaScript가 브라우저 엔진에서 실행되며, Node 모듈은 대체 구현을 사용합니다.
caveat-python = 여기서는 Python이 WebAssembly로 실행되어 채점 서버보다 느립니다.
cpp-renamed = 이곳의 C++ 라이브러리와 겹치는 이름({ $names })을 바꿔서 빌드했습니다. 채점 서버의 라이브러리에도 이 이름이 있다면 컴파일 에러가 납니다.

crash-abort = 프로그램이 abort로 종료됩니다
crash-exception = 프로그램이 예외를 던집니다
crash-trap = 잘못된 인덱스, 0으로 나누기, return 누락 같은 정의되지 않은 동작이 있습니다
crash-full-heap = 프로그램이 브라우저의 메모리를 모두 써 버립니다
