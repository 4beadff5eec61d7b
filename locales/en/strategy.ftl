by-minimax = minimax (the fewest secrets left after the worst reply)
by-parts = parts (the most different replies)
by-expected-size = expected size (the fewest secrets left on average)
by-entropy = entropy (the most information in the reply)
by-optimal = the fewest guesses on average
by-worst-case = the fewest guesses at worst

next-guess = Guess { $guess }.
next-only = Guess { $guess }: it is the only secret left.
next-probes = It cannot be the secret, so it only probes; { OPTION("consistent") } allows only guesses that can win.
next-leaves = { $secrets } secrets fit, and at most { $worst } will be left.
next-leaves-of-sample = Of a sample of { $secrets } secrets that fit, at most { $worst } will be left.
next-optimal = It is optimal: best play takes { $average } guesses on average, this one included.
next-best-so-far = It is the best found so far: it leads to { $average } guesses on average, this one included.
next-worst-case = It finds any secret within { $depth } guesses, this one included, and no guess can promise fewer.
next-by = Chosen by { $by }.
next-not-quick = Chosen by { $by }, since the optimal guess is not quick to find here; { OPTION("by", "optimal") } searches for it.
next-sampled = Not every guess was tried in a game this large. This is the best of those that were, by { $by }.
can-win = yes
only-probes = no
heading-can-win = Can win
heading-worst = Worst
heading-parts = Parts
heading-expected-size = Expected size
heading-entropy = Entropy
heading-average = Average guesses
heading-depth = Most guesses
heading-reply = Reply
heading-guesses = Guesses
heading-secrets = Secrets

tree-takes = { $secrets ->
        [one] 1 secret takes
       *[other] { $secrets } secrets take
    } { $total } { $total ->
        [one] guess
       *[other] guesses
    } in total: { $average } on average, and { $depth } at most.
tree-starts = Start with { $guess }.
tree-least-total = Optimal: no strategy has a smaller total.
tree-least-depth = Optimal in the worst case: no strategy always finishes sooner.
tree-greedy = Each guess is chosen by { $by }; the total may not be the least.
tree-narrow = The best found with { OPTION("width", $width) }; it is not proved optimal.
tree-stopped = Stopped early. This is the best strategy so far; it is not proved optimal.
tree-parts-proved = After the first guess, play is proved best for { $proved } of its { $parts } replies.
tree-open-guesses = { $count } other { $count ->
        [one] kind of first guess is
       *[other] kinds of first guess are
    } not ruled out: { $guesses }
heading-open-reply = Reply not proved
heading-best-total = Best total
heading-at-least = At least
tree-bound-total = Every strategy has a total of at least { $least }.
tree-bound-depth = Every strategy takes at least { $least } guesses for some secret.
tree-none = No strategy finds every secret within { $depth } { $depth ->
        [one] guess.
       *[other] guesses.
    }
tree-not-found = Undecided: { OPTION("width", $width) } found no strategy within { $depth } guesses, but a wider search might.
tree-only = This covers only strategies that { $limits }.
only-first = start with { $guess }
only-consistent = guess only codes that can be the secret
only-depth = never take more than { $depth } { $depth ->
        [one] guess
       *[other] guesses
    }

replay-sound = The tree is sound: every secret was played through it and found.
replay-flawed = The tree is not sound.
flaw-no-secret = No secret fits the clues.
flaw-illegal = It guesses { $guess }, which the rules do not allow.
flaw-inconsistent = It claims to guess only codes that can be the secret, but guesses { $guess } when that cannot be.
flaw-unfinished = It never finds the secret { $secret }: it has no guess after { $path }.
flaw-unreached = It has a branch that no secret reaches: { $path }.
flaw-miscounted = Its figures are wrong: it finds { $secrets } secrets, with a total of { $total } and a depth of { $depth }.

limit-suggestions = guesses to show
strategy-too-large = this game is too large to search: it has over { $guesses } guesses; use { OPTION("consistent") } with clues that leave at most { $secrets } secrets, or ask `code next` for one guess by a quicker measure
strategy-too-long = codes of { $length } places have too many replies to search, and the limit is 15 unless { OPTION("feedback") } is exact; `code next` can still suggest a guess by a quicker measure
first-not-allowed = { OPTION("first", $guess) } starts with 0, which { OPTION("no-leading-zero") } forbids
first-not-consistent = { OPTION("first", $guess) } cannot be the secret, which { OPTION("consistent") } requires
width-without-search = { OPTION("width") } limits a search, and this measure makes none; use { OPTION("by", "optimal") } or { OPTION("by", "worst-case") }
tree-type = Paste a tree that `code strategy --save` wrote, then Ctrl-D.
tree-unreadable = cannot read this as a saved tree: { $cause }; make one with `code strategy --save FILE`
tree-unlabelled = this is not a saved tree, since it lacks "format": "scorebook-tree" and a "version"; make one with `code strategy --save FILE`
tree-version = this tree has format version { $found }, and this scorebook reads version { $known }; update scorebook, or save the tree again
tree-too-deep = a saved tree may be at most { $limit } guesses deep
tree-too-large = a tree may be printed or saved for at most { $limit } secrets; add clues, or ask for the totals alone
tree-reply = '{ $reply }' is not a reply of this game; write exact and misplaced, like "1,2"
tree-reply-twice = a guess in the tree has two branches for the reply '{ $reply }'; remove one
checkpoint-damaged = this is not a checkpoint, or it is damaged; give another folder, or remove the file to start again
checkpoint-version = this checkpoint is of version { $version }, which a later scorebook wrote; use that one, or give another folder
checkpoint-of-another = the checkpoint is of another question, { $question }; ask that, or give another folder
seed-does-not-fit = the tree to start from is not one that this search could give; it must be for the same game and clues, and keep to { OPTION("consistent") }, { OPTION("max-depth") } and { OPTION("first") }, with { OPTION("by") } optimal or worst-case
jobs-need-a-proof = only a search for the optimum, with no { OPTION("width") }, can be split into jobs
job-of-another = the job is of another question
checkpoint-in-use = another scorebook is using the checkpoint in { $path }; wait until it ends, or give another folder
checkpoint-not-kept = the checkpoint is not being kept up to date: { $cause }
