## The season

in-file = in { $file }: { $message }
standings-type = Type the matches, one a line, such as 'Ghana 0-2 Uruguay' or 'Ghana v Uruguay'. End with Ctrl-D.
standings-no-team = no team is called '{ $name }'; the nearest are { $nearest }
season-plays-itself = { $home } cannot play { $away }: they are the same team
season-has-no-draws = { $home } v { $away } is a draw, and these rules have none; mend the score, say who won the shoot-out, or choose rules that allow draws
season-bad-sets = { $home } v { $away } is not a score in sets: under these rules the winner takes { $sets }
season-lacks-tries = { $home } v { $away } has no count of tries, and these rules give a bonus point for them; add the columns home_tries and away_tries
start-lacks-cell = the table gives no { $column } for { $team }, and the ranking needs that figure
start-lacks-team = { $team } has a match but no row in its group's table; mend the name, or use { OPTION("alias") }
start-no-rounds = a table does not show its earlier rounds or days, so there is no going back from it; give the season's matches
start-other-points = in { $count } of the table's { $rows } rows the points do not follow from the results under these rules, so the matches to come may be scored wrongly; give { OPTION("rules") } or { OPTION("points") }
start-same-matches = The list holds the table's own matches, so the table adds only its adjustments.
start-results-added = { $count ->
        [one] The list's one result is added to the table.
       *[other] The list's { $count } results are added to the table.
    }
assume-needs-score = '{ $text }' has no score; write it like { OPTION("assume", "Ghana 0-2 Uruguay") }. An outlook also takes 'Uruguay beat Ghana'
assume-no-fixture = { $home } and { $away } have no match left to play; to change a result, go back with { OPTION("after-round", "N") }
assuming = Assuming { $result }.
after-round = After round { $round }.
ranked-by-points = { $win } for a win, { $draw } for a draw, { $loss } for a loss
ranked-by-ratio = ranked by wins ÷ (wins + losses)
rules-named = Rules: { $name } ({ $order }).
rules-plain = Rules: { $order }; then goal difference, then goals scored. Choose others with { OPTION("rules") }.
start-fits-no-schedule = no schedule in which each pair meets { meetings } gives every team its number of matches; check the table's matches played and the fixtures, or give { OPTION("legs", "N") } or { OPTION("all-listed") }
teams-lacks-team = { $team } has no conference or division, and other teams do; add its row, or give { OPTION("outside") } if it is not in the league
teams-too-few = fewer than two of the listed teams have matches
withdrawn = { $team } withdrew, and all their matches are struck out.
withdrawn-leaves-none = fewer than two teams would be left after { OPTION("withdrawn") }
withdrawn-needs-matches = a table does not show a withdrawn team's results, so they cannot be struck out; give the season's matches
after-date = At the end of { $date }.
after-date-unreadable = '{ $text }' is not a date; write it like { OPTION("after-date", "2024-03-10") }
after-date-needs-dates = { $home } v { $away } has a result but no date that is beyond doubt, and { OPTION("after-date") } needs one; write dates like 2024-03-10
round-has-moved-matches = { $count ->
        [one] 1 match was
       *[other] { $count } matches were
    } played out of turn, so the table never stood like this after round { $round }; for the table of a given day, use { OPTION("after-date", "DATE") }
ranked-by-wins = ranked by wins
points-without-draws = { $win } for a win, { $loss } for a loss
points-with-overtime = { $win } for a win and { $loss } for a loss; after overtime or a shoot-out, { $late_win } and { $late_loss }
points-for-sets = { $win } and { $loss } for { $won }-{ $lost }
points-by-sets = points by sets: { $scores }
points-with-bonus = { $plain }; a bonus of { $bonuses }
bonus-tries = 1 for { $count } tries
bonus-narrow-loss = 1 for losing by { $margin } or fewer
bonus-grand-slam = { $points } for winning every match
endings-missing = these rules give other points after overtime, and no match is marked as having had any; add an 'ending' column with OT or SO
endings-unused = { $count ->
        [one] 1 match went
       *[other] { $count } matches went
    } to overtime or a shoot-out, and these points take no account of that; if they should, give { OPTION("rules", "iihf") }, { OPTION("rules", "nhl") } or { OPTION("points", "3,2,1,0") }

## How long the season is

season-each = Each team plays { $most ->
        [one] 1 match
       *[other] { $most } matches
    }
season-between = Teams play from { $fewest } to { $most } matches
season-by-legs = { $count }: each pair meets { meetings }, as given.
season-all-listed = { $count }: the listed matches are all that there are.
season-by-rules = { $count }, the usual season under these rules. If yours differs, give { OPTION("legs", "N") } or { OPTION("all-listed") }.
season-by-fixtures = { $count }: the list has fixtures, so it is taken to be the whole season.
season-by-results = { $count }, assuming that each pair meets { meetings }: the shortest season that holds these results. If not, give { OPTION("legs", "N") }, list the fixtures, or give { OPTION("all-listed") }.
season-looks-over = { $count }, assuming that each pair meets { meetings }, so the season looks over. If it is not, give { OPTION("legs", $more) } or list the fixtures.
season-looks-whole = { $count }: all have played as many, so the season looks over. If it is not, list the fixtures, or give { OPTION("legs", "N") }.
season-length-as-listed = The table does not show how many matches each team has played. Only the listed ones are taken to remain.
season-length-unknown = Nothing shows how many matches each team will play.
season-unknown = the matches are no round robin, and nothing says which remain; list the fixtures, or give { OPTION("legs", "N") }, or { OPTION("all-listed") } if the season is over

## The table

column-rank = #
column-group = Group
column-ratio = Pct
column-division = Division
column-games-behind = GB
nth = { $place }{ $ending ->
        [1] st
        [2] nd
        [3] rd
       *[other] th
    }
by-goal-difference = { $sport ->
        [baseball] run difference
        [volleyball] set difference
        [basketball] points difference
        [rugby] points difference
       *[other] goal difference
    }
by-goals = { $sport ->
        [baseball] runs scored
        [volleyball] sets won
        [basketball] points scored
        [rugby] points scored
       *[other] goals scored
    }
by-away-goals = away goals
by-goal-ratio = { $sport ->
        [baseball] run ratio
        [volleyball] set ratio
        [basketball] ratio of points scored
        [rugby] ratio of points scored
       *[other] goal ratio
    }
by-stat = { $stat ->
       *[points] points
        [wins] wins
        [regulation-wins] regulation wins
        [wins-without-shoot-out] wins without a shoot-out
        [fewest-conceded] fewest conceded
        [fewest-played] fewest matches played
        [tries] tries
        [win-ratio] share of wins
        [points-ratio] share of points
        [rally-ratio] ratio of rally points
        [opponents-points] the opponents' points
        [opponents-goal-difference] the opponents' goal difference
        [opponents-goals] the opponents' goals
        [sonneborn-berger] Sonneborn-Berger score
        [division-title] leading a division
    }
by-scope = { $stat }{ $scope ->
        [home] {" "}at home
        [away] {" "}away from home
        [division] {" "}within the division
        [conference] {" "}within the conference
        [other-divisions] {" "}against the other divisions
        [last-match] {" "}in the latest match
        [second-half] {" "}in the later half of the conference's matches
        [contenders] {" "}against the conference's play-off teams
        [other-contenders] {" "}against the other conference's play-off teams
       *[balanced] {""}
    }
conferences-not-given = All teams are ranked in one table. For conferences and their places, give { OPTION("teams", "FILE") } with 'conference' and 'division' columns.
by-head-to-head = head-to-head { $measure }
by-conduct = conduct points
by-ranking = ranking
by-penalties = a penalty shoot-out
by-play-off = a play-off
by-lots = drawing lots
tie-settled = Settled by { $by }: { $order }.
tie-then = { $first }, then { $second }
tie-next = { $teams } are level. The next criterion is { $by }.
tie-needs-facts = { $teams } are level. The next criterion is { $by }: give { OPTION("teams", "FILE") } with a '{ $column }' column.
tie-stands = { $teams } are level on every criterion.
points-deducted = { $team } had { $points ->
        [one] 1 point
       *[other] { $points } points
    } deducted.
points-added = { $team } had { $points ->
        [one] 1 point
       *[other] { $points } points
    } added.
split-done = The league has split: the top { $top } stay above the rest, whatever their points.
split-not-applied = No split is assumed: these rules split only a league of { $teams } teams, after { $legs } legs.
next-best-title = The teams in { $place } place, as things stand. The best { $through } go through.
