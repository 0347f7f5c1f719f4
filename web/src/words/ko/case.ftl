# A model-made translation of ../en/case.ftl into Korean.

page-title = chainfall 플레이그라운드
page-views = 할 일
page-view-case = 케이스 재생
page-view-solution = 풀이 테스트
page-rules = 문제와 규칙
page-rules-boj = Puyo: 백준 11559
page-rules-tsu = Puyo: 뿌요뿌요 통, 점수 포함
page-rules-original = Mayan: original 규칙
page-rules-statement = Mayan: 지문 규칙
page-translation = 표시 언어
page-sources = Puyo는 백준 11559번입니다. Mayan은 NOIP 2011 문제이며 Luogu P1312입니다.
page-model-made = 한국어와 중국어는 AI 모델이 번역했습니다.
page-licences = 라이선스
page-loading = 엔진을 불러오는 중…
page-not-loaded = 플레이그라운드를 불러오지 못했습니다. 연결을 확인하고 페이지를 새로 고치세요. ({ $cause })
