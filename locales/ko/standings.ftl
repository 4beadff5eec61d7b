## The season

in-file = { $file }: { $message }
standings-type = 경기를 한 줄에 하나씩 '가나 0-2 우루과이'나 '가나 v 우루과이'처럼 입력하고 Ctrl-D로 끝내세요.
standings-no-team = '{ $name }' 팀은 없습니다. 비슷한 이름: { $nearest }
season-plays-itself = { $home } 대 { $away }: 같은 팀끼리는 경기할 수 없습니다
season-has-no-draws = { $home } 대 { $away } 경기가 무승부인데 이 규정에는 무승부가 없습니다. 점수를 고치거나, 승부차기 결과를 적거나, 무승부가 있는 규정을 고르세요
season-bad-sets = { $home } 대 { $away } 경기의 점수는 세트 스코어가 아닙니다. 이 규정에서는 이긴 팀이 { $sets }세트를 땁니다
season-lacks-tries = { $home } 대 { $away } 경기에 트라이 수가 없습니다. 이 규정은 트라이에 보너스 승점을 주므로 '홈 트라이', '원정 트라이' 열을 넣어 주세요
start-lacks-cell = 순위표에 { $team }의 { $column } 값이 없어 순위를 매길 수 없습니다
start-lacks-team = { $team }의 경기는 있는데 그 조의 순위표에는 이 팀이 없습니다. 이름을 고치거나 { OPTION("alias") } 옵션을 쓰세요
start-no-rounds = 순위표로는 지난 라운드나 날짜로 되돌아갈 수 없습니다. 시즌 전체의 경기를 주세요
start-other-points = 순위표의 { $rows }팀 중 { $count }팀은 이 규정으로 계산한 승점과 적힌 승점이 다릅니다. 남은 경기의 승점도 틀릴 수 있으니 { OPTION("rules") } 옵션이나 { OPTION("points") } 옵션을 확인하세요
start-same-matches = 경기 목록에 순위표의 경기가 모두 들어 있어, 순위표에서는 승점 조정만 가져옵니다.
start-results-added = 목록에 있는 { $count }경기의 결과를 순위표에 더했습니다.
assume-needs-score = '{ $text }'에 점수가 없습니다. { OPTION("assume", "가나 0-2 우루과이") }처럼 쓰세요. 경우의 수에서는 '우루과이 beat 가나'처럼 승자만 써도 됩니다
assume-no-fixture = { $home } 대 { $away } 경기는 남아 있지 않습니다. 지난 결과를 바꾸려면 { OPTION("after-round", "N") } 옵션으로 되돌아가세요
assuming = 가정: { $result }
after-round = { $round }라운드 종료 기준입니다.
ranked-by-points = 승 { $win }점, 무 { $draw }점, 패 { $loss }점
ranked-by-ratio = 승률 = 승 ÷ (승 + 패)
rules-named = 규정: { $name } ({ $order })
rules-plain = 규정: { $order }. 승점이 같으면 득실차, 다득점 순입니다. 다른 규정은 { OPTION("rules") } 옵션으로 고르세요.
start-fits-no-schedule = 팀마다 { meetings } 맞붙는 어떤 일정도 이 경기 수와 맞지 않습니다. 순위표의 경기 수와 남은 경기를 확인하거나 { OPTION("legs", "N") } 옵션 또는 { OPTION("all-listed") } 옵션을 주세요
teams-lacks-team = 다른 팀과 달리 { $team }의 컨퍼런스나 지구가 없습니다. 이 팀의 행을 넣거나, 리그 밖의 팀이라면 { OPTION("outside") } 옵션을 주세요
teams-too-few = 목록의 팀 가운데 경기가 있는 팀이 둘이 안 됩니다
withdrawn = { $team }의 기권으로 그 경기를 모두 무효로 했습니다.
withdrawn-leaves-none = { OPTION("withdrawn") } 옵션의 팀을 빼면 두 팀도 남지 않습니다
withdrawn-needs-matches = 순위표로는 기권한 팀의 경기 결과를 알 수 없어 뺄 수 없습니다. 시즌 전체의 경기를 주세요
after-date = { $date } 경기 종료 기준입니다.
after-date-unreadable = '{ $text }': 날짜로 읽을 수 없습니다. { OPTION("after-date", "2024-03-10") }처럼 쓰세요
after-date-needs-dates = { $home } 대 { $away } 경기는 결과는 있는데 날짜가 분명하지 않아 { OPTION("after-date") } 옵션을 쓸 수 없습니다. 날짜를 2024-03-10처럼 쓰세요
round-has-moved-matches = { $count }경기가 라운드 순서와 다르게 열려, { $round }라운드 뒤의 실제 순위표는 이와 달랐습니다. 어느 날의 순위표를 보려면 { OPTION("after-date", "DATE") } 옵션을 쓰세요
ranked-by-wins = 승수 순
points-without-draws = 승 { $win }점, 패 { $loss }점
points-with-overtime = 승 { $win }점, 연장승 { $late_win }점, 연장패 { $late_loss }점, 패 { $loss }점
points-for-sets = { $won }-{ $lost }이면 { $win }점과 { $loss }점
points-by-sets = 세트 스코어가 { $scores }
points-with-bonus = { $plain }, 보너스는 { $bonuses }
bonus-tries = 트라이 { $count }개에 1점
bonus-narrow-loss = { $margin }점 차 이내 패배에 1점
bonus-grand-slam = 전승에 { $points }점
endings-missing = 이 규정은 연장전의 승점이 다른데 연장전으로 표시된 경기가 없습니다. '연장' 열에 OT나 SO를 적으세요
endings-unused = { $count }경기가 연장전이나 승부차기(승부샷)로 끝났는데 승점에는 반영하지 않았습니다. 반영하려면 { OPTION("rules", "iihf") }, { OPTION("rules", "nhl") } 또는 { OPTION("points", "3,2,1,0") } 옵션을 주세요

## How long the season is

season-each = 팀당 { $most }경기
season-between = 팀당 { $fewest }~{ $most }경기
season-by-legs = { $count }입니다. 지정한 대로 팀마다 { meetings } 맞붙습니다.
season-all-listed = { $count }입니다. 목록에 있는 경기가 전부입니다.
season-by-rules = { $count }로, 이 규정의 통상적인 시즌입니다. 다르다면 { OPTION("legs", "N") } 옵션이나 { OPTION("all-listed") } 옵션을 주세요.
season-by-fixtures = { $count }입니다. 목록에 남은 경기가 있어 시즌 전체의 일정으로 봅니다.
season-by-results = { $count }입니다. 이 결과가 들어가는 가장 짧은 시즌, 곧 팀마다 { meetings } 맞붙는 시즌으로 봅니다. 아니라면 { OPTION("legs", "N") } 옵션이나 { OPTION("all-listed") } 옵션을 주거나 남은 경기를 적으세요.
season-looks-over = { $count }입니다. 팀마다 { meetings } 맞붙어 시즌이 끝난 것으로 봅니다. 아니라면 { OPTION("legs", $more) } 옵션을 주거나 남은 경기를 적으세요.
season-looks-whole = { $count }입니다. 모든 팀의 경기 수가 같아 시즌이 끝난 것으로 봅니다. 아니라면 남은 경기를 적거나 { OPTION("legs", "N") } 옵션을 주세요.
season-length-as-listed = 순위표에 경기 수가 없습니다. 목록에 있는 경기만 남았다고 봅니다.
season-length-unknown = 팀당 경기 수를 알 수 없습니다.
season-unknown = 풀리그가 아니어서 남은 경기를 알 수 없습니다. 남은 경기를 적거나 { OPTION("legs", "N") } 옵션을, 시즌이 끝났다면 { OPTION("all-listed") } 옵션을 주세요

## The table

column-rank = 순위
column-group = 조
column-ratio = 승률
column-division = 지구
column-games-behind = 게임차
nth = { $place }위
by-goal-difference = { $sport ->
        [volleyball] 세트 득실
       *[other] 득실차
    }
by-goals = { $sport ->
        [volleyball] 득세트
       *[other] 다득점
    }
by-away-goals = 원정 다득점
by-goal-ratio = { $sport ->
        [volleyball] 세트 득실률
       *[other] 득실률
    }
by-stat = { $stat ->
       *[points] 승점
        [wins] 다승
        [regulation-wins] 정규 시간 다승
        [wins-without-shoot-out] 승부샷을 뺀 다승
        [fewest-conceded] 최소 실점
        [fewest-played] 적은 경기 수
        [tries] 트라이 수
        [win-ratio] 승률
        [points-ratio] 승점률
        [rally-ratio] 점수 득실률
        [opponents-points] 상대 팀 승점 합
        [opponents-goal-difference] 상대 팀 득실차 합
        [opponents-goals] 상대 팀 득점 합
        [sonneborn-berger] 소네본-베르거 점수
        [division-title] 지구 1위 여부
    }
by-scope = { $scope ->
        [home] 홈{" "}
        [away] 원정{" "}
        [division] 지구 내{" "}
        [conference] 컨퍼런스 내{" "}
        [other-divisions] 다른 지구 상대{" "}
        [last-match] 최근 경기{" "}
        [second-half] 컨퍼런스 내 후반기{" "}
        [contenders] 컨퍼런스 내 진출권 팀 상대{" "}
        [other-contenders] 다른 컨퍼런스 진출권 팀 상대{" "}
       *[balanced] {""}
    }{ $stat }
conferences-not-given = 모든 팀을 한 순위표로 보았습니다. 컨퍼런스별 순위와 진출권을 보려면 '컨퍼런스', '디비전' 열이 있는 파일을 { OPTION("teams") } 옵션으로 주세요.
by-head-to-head = 맞대결 { $measure }
by-conduct = 페어플레이 점수
by-ranking = 랭킹
by-penalties = 승부차기
by-play-off = 순위 결정전
by-lots = 추첨
tie-settled = { JOSA($by, "으로", "로") } 갈린 순위: { $order }
tie-then = { $first } > { $second }
tie-next = { $teams }: 동률입니다. 다음 기준은 { $by }입니다.
tie-needs-facts = { $teams }: 동률입니다. 다음 기준은 { $by }입니다. '{ $column }' 열이 있는 파일을 { OPTION("teams") } 옵션으로 주세요.
tie-stands = { $teams }: 모든 기준에서 동률입니다.
points-deducted = { $team }: 승점 { $points }점이 삭감되었습니다.
points-added = { $team }: 승점 { $points }점이 더해졌습니다.
split-done = 파이널 라운드에서는 상위 { $top }팀이 승점과 관계없이 나머지 팀보다 위에 놓입니다.
split-not-applied = 스플릿은 적용하지 않았습니다. 이 규정은 { $teams }팀이 { $legs }번씩 맞붙은 뒤에만 리그를 나눕니다.
next-best-title = 현재 각 조 { $place } 팀의 순위입니다. 상위 { $through }팀이 진출합니다.
