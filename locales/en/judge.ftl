judge-type-clues = Type the number of clues, then each as guess, strikes and balls (123 1 1), then Ctrl-D.
judge-type-tables = Type one table a line, as wins, draws and losses for each of six teams, then Ctrl-D.
judge-bad-number = '{ $text }' is not { $what }; write a whole number from { $least } to { $most }, with only white space around it
judge-clue-count = the number of clues
judge-strikes = a number of strikes
judge-balls = a number of balls
judge-result-count = a number of wins, draws or losses
judge-bad-guess = '{ $text }' is not a guess; write three different digits of 1-9, like 123
judge-no-clues = the input is empty; give the number of clues, then each clue, like 123 1 1
judge-half-clue = the input ends inside the clue '{ $text }'; give its strikes and its balls
judge-too-few-clues = '{ $count }' is the number of clues, but the input ends after { $found }; add the rest or mend the number
judge-too-many-clues = '{ $text }' comes after the last clue, as the number of clues is { $count }; remove it or mend the number
judge-no-tables = the input is empty; give 18 numbers a table: wins, draws and losses for each of six teams
judge-half-table = '{ $text }' leaves a table unfinished: the input has { $found } numbers, and each table takes 18 (wins, draws and losses for six teams)

judge-cannot-run = cannot run '{ $command }': { $cause }
judge-written = Wrote { $count ->
        [one] 1 input and its answer
       *[other] { $count } inputs and their answers
    }: { $first } to { $last }.
judge-passed = Passed: the right answer on { $count ->
        [one] 1 input
       *[other] all { $count } inputs
    }.
judge-passed-so-far = The program was right on the first { $count } of { $runs } inputs.
judge-wrong = Wrong answer on this input:
judge-crash = The program crashed ({ $status }) on this input:
judge-time-out = The program timed out (over { $seconds } s; see { OPTION("timeout") }) on this input:
judge-flood = The program printed without end on this input:
judge-errors = Its error output:
judge-printed = It printed: { $text }
judge-printed-lines = It printed:
judge-printed-nothing = It printed nothing.
judge-expected = The right answer: { $text }
judge-secrets = { $count ->
        [one] This secret fits
       *[other] These { $count } secrets fit
    } every clue:
judge-hint = { $text } is the count if { $mistake }.
judge-hint-zero = the digit 0 is allowed; a secret has only 1-9
judge-hint-inner-zero = 0 is allowed after the first digit; a secret has only 1-9
judge-hint-repeats = a digit may be repeated; a secret has three different digits
judge-hint-both = 0 and repeated digits are allowed; a secret has three different digits of 1-9
judge-table = Table { $number }, with the teams called A to F:
judge-table-alone = The table, with the teams called A to F:

cannot-start = cannot run '{ $command }': the program did not start, so nothing was tested: { $cause }
judge-hint-swapped = strikes and balls are read the other way round; strikes come first
judge-hint-strikes-are-balls = a strike also counts as a ball; a ball is a right digit in another place
judge-hint-strikes-only = only the strikes are compared; the balls must match too
judge-hint-first-clue = only the first clue is used; a secret must fit them all
judge-hint-last-clue = only the last clue is used; a secret must fit them all
judge-hint-any-clue = fitting any one clue is enough; a secret must fit them all
judge-lets-in = That lets in { $codes }.
judge-leaves-out = That leaves out { $codes }.
judge-others = { $count } others
judge-misses = You miss { $codes }.
judge-count-over = You count { $count } too many.
judge-count-under = You count { $count } too few.
judge-extra-text = The right answer is there, but with other text. Print the answer alone, with no prompt or label.
judge-separators = The verdicts are right, but the judge wants only a space between them.
judge-not-numbers = The judge wants only numbers: a count for 2503, and 1 or 0 for each table of 6987.
judge-tokens = You print { $count ->
        [one] 1 number
       *[other] { $count } numbers
    }, and the judge wants { $wanted }.
judge-rejects = You reject table { $number }, which is possible.
judge-accepts = You accept table { $number }, which is impossible.
limit-judged-tables = tables to explain
judge-stopped = Stopped early. Inputs written, each with its output: { $count }.
