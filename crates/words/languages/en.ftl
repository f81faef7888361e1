### English. Every other language has the same messages, each with the same arguments.

## The frame of the page, and the fields that all views share.

title = Jiugong: 8-puzzle solver
own-name = English
# For HTML’s `lang`.
html-tag = en
theme =
    .light = Light theme
    .dark = Dark theme
views = Views
loading = Loading…
could-not-load = This view could not load. Check the connection and try again.
dismiss = Dismiss
close = Close
cancel = Cancel
copy = Copy
copied = Copied
copy-by-hand = The clipboard is not available here. Select this text and copy it.
saving = Saving { $name }.
show-saved = No download? Show the file
copy-saved-text = If no download began, copy the text from here.
copy-saved-picture = If no download began, press and hold the picture, or right-click it, to copy or save it.

start-board = Start board
goal-board = Goal board
start = Start
goal = Goal
edit = Edit
edit-start = Edit the start
edit-goal = Edit the goal
editing-start = Start: tap two cells to swap them
editing-goal = Goal: tap two cells to swap them
done = Done
how-boards-are-written = Row by row; 0 is the blank.
read-as = Read as { $size }: { $board }
read-as-pair = Read as start { $start } and goal { $goal }
keep-board-shown = Use the board shown
rows = Rows
columns = Columns
difficulty =
    .easy = Easy
    .medium = Medium
    .hardest = Hardest
common-goal = Common goal
use-goal = Use goal { $board }

## The names of algorithms, heuristics and their options.

option-algorithm = Algorithm
    .auto = Automatic (fastest)
    .bfs = Breadth-first (BFS)
    .bidirectional = Bidirectional BFS
    .astar = A*
    .idastar = IDA*
    .dfs = Depth-first (DFS)
    .ids = Iterative deepening (IDS)
    .ucs = Uniform cost
    .greedy = Greedy best-first
    .rbfs = Recursive best-first (RBFS)
    .hill-climbing = Hill climbing
    .beam = Beam search

option-heuristic = Heuristic
    .manhattan = Manhattan distance
    .misplaced = Misplaced tiles
    .linear-conflict = Linear conflict
    .pattern = Pattern tables
    .exact = True distance
    .nilsson = Nilsson’s sequence score
    .row-column = Row and column
    .gaschnig = Gaschnig
    .manhattan-with-blank = Manhattan with the blank
    .misplaced-with-blank = Misplaced with the blank
    .euclidean = Euclidean distance
option-formula = Formula
short-algorithm =
    .auto = Automatic
    .bfs = BFS
    .bidirectional = Bidirectional BFS
    .astar = A*
    .idastar = IDA*
    .dfs = DFS
    .ids = IDS
    .ucs = Uniform cost
    .greedy = Greedy search
    .rbfs = RBFS
    .hill-climbing = Hill climbing
    .beam = Beam search
short-ties =
    .low-h = ties to low h
    .oldest = ties to oldest
    .newest = ties to newest
    .board = ties to lowest board
    .python-heap = ties as in Python
    .java-heap = ties as in Java
    .cpp-heap = ties as in C++
    .path = ties to first moves
    .path-boards = ties to lowest path
qualified = { $name } ({ $detail })
exact = True distance
overestimates = { $name } (overestimates)

options = Options
advanced = Advanced
option-weight = Weight on h
option-order = Order of the blank’s moves
option-goal-test = Test for the goal
    .expansion = When a node leaves OPEN
    .generation = When a node is generated
option-ties = Among equal f, take
    .low-h = Lowest h, then newest
    .oldest = Oldest
    .newest = Newest
    .board = The board that sorts first
    .python-heap = As Python’s heapq does
    .java-heap = As Java’s PriorityQueue does
    .cpp-heap = As C++’s priority_queue does
    .path = The path whose moves sort first
    .path-boards = The path whose boards sort first
option-depth-limit = Depth limit
option-width = Beam width
option-stop = Stop early
    .usual = No
    .generation = On generating the goal
    .after-expansion = After expanding the goal’s parent
option-prefer = Before that, prefer
    .nothing = Nothing
    .low-h = Lowest h
    .low-g = Lowest g
    .high-g = Highest g
    .move = Earliest move
option-duplicates = When a state is seen again
    .usual = The algorithm’s usual way
    .first = Drop it
    .replace = Replace if cheaper
    .replace-open = Replace, but never reopen
    .replace-keep = Replace, keep its place on OPEN
    .replace-last = Replace, and put it last among ties
    .cheaper = Add if cheaper
    .cheaper-skip = Add if cheaper, skip the old node
    .closed = Drop if on CLOSED
    .closed-skip = Add; skip later if on CLOSED
    .closed-both = Check CLOSED on adding and taking
    .parent = Add, unless it undoes the last move
    .path = Add, unless on the current path
    .none = Always add
option-bound = The bound applies to
    .f = g + h
    .depth = Only the depth
option-move-cost = A move costs
    .unit = 1
    .tile = Its tile’s number
with-tile-costs = tile costs
to-depth = to depth { $limit }
option-letters = Directions are
    .blank = The blank’s
    .tile = The tile’s
option-time-limit = Time limit in seconds
option-preset = Course conventions
    .nilsson = Nilsson
    .aima = Russell and Norvig
    .columbia = Columbia
    .korf = Korf 1985
none = None

## The Solve view, and the wording of an answer.

view =
    .solve = Solve
    .search = Search
    .compare = Compare
    .practice = Practice
    .learn = Learn
    .teach = Teach
entrance =
    .learn = I want to learn search
    .lab = I have a lab to do
    .teach = I teach a course
solve = Solve
shuffle = Shuffle
undo = Undo
board = Board
tile = Tile { $number }
blank = Blank
cell-place = row { $row }, column { $column }
moves-made = Moves: { $count }
invitation = Slide the tiles to match the goal, or press Solve.
at-goal = This is the goal. Shuffle for a new puzzle.
you-solved-it = You reached the goal in { $moves }!

moves = { $count } { $count ->
        [one] move
       *[other] moves
    }
shortest = { $moves }, shortest possible
maybe-not-shortest = { $moves }, not proven shortest
cost = { $expanded } { $expanded ->
        [one] node
       *[other] nodes
    } expanded · { $time } · { $memory }
plain-cost = Explored { $count } { $count ->
        [one] position
       *[other] positions
    } · { $time } · { $memory }
node-counts = { $expanded } { $expanded ->
        [one] node
       *[other] nodes
    } expanded, { $generated } generated
searching = Searching…
building-tables = Building pattern tables, once: { $percent }%
take-better = Show the better solution: { $result }
restart = Restart
start-from-here = Start from here
keep-this-graph = Use this graph everywhere
back-to-solution = Back to the solution
after-own-moves = This solution starts from the board that you reached after { $moves }.
job-failed = The search stopped unexpectedly: the browser may have run out of memory. Your input is kept.
still-searching = Still looking for the shortest solution.
at-least = No solution has fewer than { $moves }.
costs-at-least = No solution costs less than { $cost }.
cost-and-moves = { $moves } · { $cost }
cost-column = Cost
out-of-time = Stopped at the time limit
stuck = Stuck, with no node left to expand
has-a-solution = There is a solution, but this method does not always find one.
too-deep = No path was found within the depth limit
out-of-memory = Stopped at the memory limit of 128 MB
needs-little-memory = The automatic method (auto) needs little memory.
use-auto = Use the automatic method

unsolvable = This puzzle is unsolvable
why-unsolvable = Read the tiles row by row. An inversion is a pair of tiles with the larger one first. The start has { $start } and the goal has { $goal }. No move can change this count from odd to even, or from even to odd.
why-unsolvable-even = Read the tiles row by row. An inversion is a pair of tiles with the larger one first. The start has { $start }, with the blank in row { $start-row }; the goal has { $goal }, with the blank in row { $goal-row }. Add the inversions and the blank’s row: on a board of even width, no move can change that sum from odd to even, or from even to odd.
swap-tiles = Swap tiles { $first } and { $second }

play = Play
pause = Pause
next-move = Next move
previous-move = Previous move
solution-step = Solution step
step-of = Step { $step } of { $last }
speed = Speed
up = up
down = down
left = left
right = right
tile-slides = Tile { $tile } { $direction }
piece-slides = A piece goes { $direction }
blank-goes = blank { $direction }
move-in-full = { $tile } ({ $blank })
path = Every board on the way
earlier = Earlier
later = Later
blank-moves = The blank moves
tiles-move = The tiles move
copy-as = Copy as
notation = Notation
    .letters = Letters
    .counts = With counts
    .words = Words
    .arrows = Arrows
    .chinese = 上下左右
    .tiles = Tile numbers
as-list = List
as-boards = Boards
off-the-path = This solution is for an earlier board: your moves have left its path.
method-changed = The method has changed. Press Solve, or change it back to see the last solution.

## The guide, for a puzzle in the user's hand.

guide =
    .enter = Enter my puzzle
    .follow = Follow along
    .picture = Picture
go-back = Back
next-screen = Next
which-size = What size is your puzzle?
another-size = Another size
has-a-picture = Mine has a picture, not numbers
tap-tiles = Tap your tiles, row by row.
tap-goal-tiles = Tap the goal’s tiles, row by row.
gap-key = Blank
which-goal = How should it look in the end?
blank-last = Blank last
blank-first = Blank first
spiral = Spiral
goal-in-use = As before
own-goal = My own
check-for-slip = This cannot be solved. Did you enter it correctly?
slip-advice = Compare this board with your puzzle: most often two tiles were entered in each other’s place. Tap two cells to swap them.
slip-mended = Now it can be solved
or-this-goal = Or is this your goal?
if-no-slip = If this board matches your puzzle, the puzzle was put together wrongly. Lift out tiles { $first } and { $second } and swap them, then swap them here too.
finding-shorter = Looking for a shorter solution…
start-now = Start now
push-of = { $number } of { $count }
push-tile = Push { $tile } { $direction }
push-piece = Push the marked piece { $direction }
tiles-move-together = { $count } tiles move together
tap-to-go-on = Tap anywhere, or press Space
previous-push = Back
route-done = Solved!
route-length = Moves: { $moves } · Pushes: { $pushes }
i-am-lost = I am lost
should-look-so = Does your puzzle look like this?
correct-it = If it does not, make this board match your puzzle: tap two cells to swap them.
solve-from-here = Solve from here
enter-afresh = Enter it again
entered-already = Entered already
not-entered = Not entered
start-entry-again = Start again
erase-tile = Erase
type-numbers = Or type each number and a space. The blank is 0.
type-digits = Or type the digits, with 0 or Space for the blank.
tap-to-change = Tap any cell to change it.
is-this-the-goal = Is this how it should end?
which-tile-here = Which tile is in this cell?
no-slides-lead-here = Sliding tiles cannot lead to this board. Check for two tiles that are in each other’s place.

play-with-picture = Play with a picture
no-picture = None
built-in-picture = Harbour
the-photo = The photo
own-picture = My own…
show-numbers = Show numbers
scrambled-picture = Solve a picture puzzle
scrambled-picture-advice = Choose, drop or paste a photo or screenshot of your puzzle as it is now.
choose-photo = Choose a photo…
pictures-stay-here = Your own pictures stay on this device, and are never put in a link.
picture-fault =
    .no-picture = That file is not a picture that this browser can open. Choose a JPEG, PNG or WebP.
    .too-large = That picture is too large. The limit is 25 MB and 64 megapixels: a screenshot of it will do.
    .lost = The picture is no longer available. Choose it again.
crop-it = Drag the four corners to fit the area of the tiles.
corner = Corner { $number }
tap-the-gap = Tap the blank cell.
piece = Piece { $number }
assemble-it = Tap two pieces to swap them, until the picture is complete.
gap-goes-too = Put the blank where it belongs, too.
it-is-whole = Picture complete
pieces-alike = Sliding the pieces cannot make this picture. If two pieces look alike, swap them. If none do, two pieces of your puzzle must be lifted out and exchanged.

## The Search view.

examples = Examples
examples-prompt = Examples
course =
    .aima = Russell and Norvig
    .riverside = UC Riverside CS170
    .columbia = Columbia AI
    .princeton = Princeton Algorithms
example =
    .romania = Graph: Romania
    .reopening = Graph: a node is reopened
    .early-goal = Graph: the goal is tested too early
    .nilsson = Nilsson’s board
    .hardest = The hardest board
    .meeting = Two searches meet
    .greedy = Greedy goes astray
    .overestimate = A heuristic that overestimates

first-step = First step
previous-step = Previous step
next-step = Next step
last-step = Last step
search-step = Search step
step = Step
steps-a-second = { $count }/s
recording = Still searching: { $steps } steps so far.
recording-full = Only the first { $steps } steps are recorded. Compare can search further.
go-on = Go on
recording-stopped = Recording was stopped after { $steps } { $steps ->
        [one] step
       *[other] steps
    }.
ends-after = Ends after { $steps } { $steps ->
        [one] step
       *[other] steps
    }: { $result }
but-shortest-is = { $result } (the shortest has { $moves })
but-it-is-shortest = { $result } (but it happens to be shortest)
auto-runs = Automatic runs { $method }.
auto-runs-both = Automatic runs { $method }, and from step { $step } { $heuristic }.
auto-begins-again = Automatic begins again from the start, with { $heuristic }.{ " " }
visiting = Your own problem stays as it was, unless you edit this one.
back-to-own = Back to my problem

comma = ,{ " " }
semicolon = ;{ " " }
sentence = { $words }.
search-begins = OPEN holds only the start, { $name } ({ $figures }).
both-sides-begin = One side begins at the start, { $start }, and the other at the goal, { $goal }.
stack-begins = The stack holds only the start, { $name }. The bound is { $bound }.
took = Expanded { $board } ({ $figures }), { $reason }. Its children: { $children }.
child = { $direction } ({ $fate })
enumeration = ,{ " " }
last-of-list = { $others } and { $last }
step-told = Expanded { $name } ({ $figures }), { $reason }: { $fates }.
join-open = { $names } { $count ->
        [one] joins
       *[other] join
    } OPEN
are-pushed = { $name } is pushed
are-duplicates = { $count ->
        [one] a duplicate
       *[other] duplicates
    } of { $names } { $count ->
        [one] is
       *[other] are
    } dropped
are-improved = { $names } { $count ->
        [one] replaces a longer path
       *[other] replace longer paths
    } on OPEN
are-reopened = { $names } { $count ->
        [one] has a cheaper path than on CLOSED, and is back on OPEN
       *[other] have cheaper paths than on CLOSED, and are back on OPEN
    }
are-copies = { $names }, seen before, { $count ->
        [one] joins
       *[other] join
    } OPEN again
are-met = one child is { $name }, which the other side has already found
are-cut-off = { $names } { $count ->
        [one] is
       *[other] are
    } cut off
are-no-better = { $names } { $count ->
        [one] is
       *[other] are
    } no lower in h
no-children = it has no children
substep-take = Take { $name } ({ $figures }), { $reason }.
substep-test = { $name } is not the goal.
substep-close = { $name } goes on CLOSED.
substep-child = { $direction } ({ $figures }): { $fate }.
substep-backtrack = The node on top of the stack has no children left to try, so it is popped.
board-spoken = { $name } is { $rows }.
because-oldest = the oldest on OPEN
because-newest = the newest on OPEN
because-start-side = the next in this layer on the start’s side
because-goal-side = the next in this layer on the goal’s side
because-top = the top of the stack
because-best-of-layer = the lowest h left in a beam of { $width }
because-start = the start
because-best-neighbour = the neighbour with the lowest h
local-minimum = No neighbour has a lower h: this is a local minimum.
because-best-sibling = the lowest f among its siblings
won-by-tie-rule = the one chosen by the tie rule
begins-again-with = OPEN is empty, so the search begins again with the bound { $bound }.
copies-skipped = { $count } { $count ->
        [one] duplicate is
       *[other] duplicates are
    } skipped.
beyond-limit-skipped = { $count } { $count ->
        [one] node is
       *[other] nodes are
    } skipped, because of the limit.
outside-the-beam = In the next layer, { $count } { $count ->
        [one] node is
       *[other] nodes are
    } dropped.
backed-up = Another branch is now better, so the nodes below { $name } are dropped. { $name } keeps the lowest f found among them, { $f }, and may be expanded again later.
because-lowest = the lowest { $key } on OPEN
because-tie = { $rule } among { $count } nodes tied for the lowest { $key }
won-by-h = the lowest h
won-as-oldest = the oldest
won-as-newest = the newest
won-by-h-and-age = the newest with the lowest h
is-new = new
is-duplicate = duplicate
is-improved = improved
is-reopened = reopened
is-met = meets the other side
is-copy = seen before, and added again
is-no-better = h is no lower
is-cut-off = cut off
backtracked = { " " }Backed up { $levels } { $levels ->
        [one] level
       *[other] levels
    }.
tried-on-the-way = { " " }Then { $fates }.
bound-rises = { " " }No node is left to try, so the bound rises to { $bound }.
sides-meet = { " " }The two sides have met: done.
goal-produced = { " " }{ $node } is the goal: done.
goal-is-next = { " " }The goal is now first on OPEN: done.
goal-comes-after = { " " }The next { $count } on OPEN { $count ->
        [one] is
       *[other] are
    } skipped, and then comes the goal: done.

pseudocode = Pseudocode
acted = (in this step)
code-begin = put the start on OPEN, then repeat:
code-begin-both = put start and goal on their own sides, then repeat:
code-take-oldest = take the oldest node from OPEN
code-take-newest = take the newest node from OPEN
code-take-in-turn = take the next node; sides change after each layer
code-take-by-f = take the node with the lowest f = g + h
code-take-by-weighted-f = take the node with the lowest f = g + weight × h
code-take-by-g = take the node with the lowest f = g
code-take-by-h = take the node with the lowest f = h
code-node-is-goal = if it is the goal, stop
code-expand = put it on CLOSED; for each child:
code-meet = if the other side has it, stop
code-new = if it is new, put it on OPEN
code-child-is-goal = if the child is the goal, stop
code-improve = if this path to it has a lower g, replace the old path
code-duplicate = otherwise drop it
code-copy = if it may be added again, put a duplicate on OPEN
code-skip-copy = if it is a duplicate that is not needed, skip it
code-skip-beyond = if the limit forbids expanding it, skip it
code-begin-again = when OPEN is empty, raise the bound and begin again
code-take-from-layer = take the node with the lowest h in this layer
code-take-current = take the current node
code-take-sibling = take the child with the lowest f
code-inherit = give it an f of at least its parent’s
code-back-up = if another branch has a lower f, drop this one and pass its f up
code-gather = if its state has been in no layer, make it a candidate
code-narrow = when the layer ends, keep the best candidates
code-if-better = if its h is lower, make it a candidate
code-climb = go to the best candidate; if there is none, stop
code-first-bound = bound = h(start); push the start; repeat:
code-first-limit = bound = 1; push the start; repeat:
code-top = generate the top node’s next child
code-cut-off = if g + h > bound, cut it off
code-at-limit = if its depth = bound and it is not the goal, cut it off
code-push = otherwise push it
code-backtrack = if the top node has no child left, pop it
code-raise-bound = if that was the start, bound = lowest f cut off
code-raise-limit = if that was the start, add 1 to the bound

generated = Generated
stored = Stored
max-open = Largest OPEN
max-depth = Deepest
count-differs = Does your count differ?
expanded-means = Nodes whose children were generated. When the goal is taken from OPEN, it is not expanded. One step is one expansion.
generated-means = Children generated, including duplicates. The start is not counted.
generated-deepening = Children generated in all iterations. The start is not counted, and a move that undoes the last one is never tried.
stored-means = Different states ever put on OPEN, the start included.
stored-at-once = The most nodes held at once.
max-open-means = The most entries on OPEN, or on the stack, after any expansion. Replaced entries do not count.
max-open-with-path = The most nodes held after any expansion, those on the path included.
max-depth-means = The depth of the deepest stored node, in moves from the root of its tree.

pictures = Pictures
tree = Tree
lists = Tables
map = Map
zoom-in = Zoom in
zoom-out = Zoom out
fit = Fit
follow = Follow
levels-left-out = { $count } { $count ->
        [one] level
       *[other] levels
    }
they-meet = they meet
legend-open = open
legend-closed = closed, numbered in order
legend-current = this step
legend-dropped = dropped
legend-path = solution
legend-goal-side = goal’s side
legend-sum = g+h=f
legend-weighted = g,h→f
legend-folded = ▾ nodes folded away

open-list = OPEN
closed-list = CLOSED
stack = Stack
bound-column = Bound
name-column = Name
by-name = { $list } by name
turn-column = Expanded
node = Node
board-column = Board
parent = Parent
move-column = Move
open-caption = { $count }, in the order they will be taken
closed-caption = { $count }, in order of expansion
stack-caption = top first; the bound is { $bound }
find-board = Find this board
found-in = On { $list }, row { $row }.
not-listed = It is on neither list at this step.

from-start = Moves from the start
to-goal = Moves to the goal
map-partial = The map shows the first million steps.
map-needs-three = Only the 3×3 puzzle is small enough to map.

unselect = Unselect
estimate-is = { $heuristic }: h = { $h }
true-distance = True distance to the goal: { $moves }
true-cost = Least cost to the goal: { $cost }
tiles-are-weighted = A move costs its tile’s number, so each tile’s own part is multiplied by that number.
tiles-add-their-cost = A move costs its tile’s number, so each tile also adds (its number − 1) × its Manhattan distance.
table-holds-costs = Here a distance is a cost: each move costs its tile’s number.
too-high = Here h overestimates.
cannot-reach = This board cannot reach the goal.
tiles-cost = The small numbers on the tiles add up to { $cost }
heuristic-rule =
    .manhattan = For each tile, count the rows and columns between it and its goal cell, then add them up.
    .misplaced = Each tile that is not in its goal cell counts 1.
    .linear-conflict = Manhattan distance, plus 2 for each tile that must leave its goal row or column to let another tile pass.
    .pattern = The tiles are split into groups, and a table gives the fewest moves that each group needs.
    .exact = A search from the goal has stored every board’s true distance in a table.
    .nilsson = h = P + 3 × S, where P is the Manhattan distance, and S scores the order of the tiles.
    .row-column = Each tile counts 1 if it is out of its goal row, and 1 if out of its goal column.
    .gaschnig = The moves needed if any tile could jump into the blank: 1 for each misplaced tile, and 1 more for each cycle of tiles that are in one another’s places.
    .manhattan-with-blank = For each tile, and for the blank too, count the rows and columns between it and its goal cell.
    .misplaced-with-blank = Each misplaced tile counts 1, and so does the blank.
    .euclidean = For each tile, measure the straight line to its goal cell, then add them up.
out-of-sequence = Going clockwise round the edge, these tiles are not followed by the same tile as in the goal: { $tiles }. Each scores 2.
in-the-centre = Tile { $tile } is in the centre, where it does not belong. It scores 1.
sequence-costs = S = { $score }, so 3 × S adds { $cost }.
table-costs = Group { $group } (tiles { $tiles }): the table gives { $cost }
conflict-costs = Tiles { $tiles } block each other in their row or column: +{ $cost }
cycle-costs = Tiles { $tiles } are in one another’s places, so one must first jump into the blank: { $cost }

export = Export
this-tree = Tree at this step
search-for = { $method }; start { $start }, goal { $goal }.
tree-at-step = The tree at step { $step }.
brackets-hold-f = The number in brackets is f.
steps-left-out = The search goes on after step { $last }.
and-more = (+{ $count } more)
save-as = { $what } as { $format }
tree-is-folded = ▾ counts the nodes that are folded away; the report has more of the tree.
settings = Puzzle and method
code = Code
line-by-line = Line by line
whole-tree = The whole tree, as dots
dots-note = { $count } { $count ->
        [one] node
       *[other] nodes
    } in all. Tap one to see its board.
dots-cut = Only the first { $steps } steps are drawn.
more-on-list = +{ $count }
present = Present
stop-presenting = Exit
ask-the-room = Ask the class
which-is-next = Which node is next?

race = Race
race-step = Expansions so far
entrant = Method { $number }
heuristic-of-entrant = Heuristic of method { $number }
add-entrant = Add a method
remove-entrant = Remove method { $number }
expanded-count = { $count } expanded
race-is-ready = At each step, every method expands the same number of nodes.
both-found = Both found { $moves }
all-found = All found { $moves }
one-found = { $method } found { $moves }
found-nothing = { $method } found no solution
was-stopped = { $method } was stopped at its limit, after { $count } expansions
expanded-share = { $least } expanded { $percent }% as many nodes as { $most }
expanded-alike = each expanded { $count } { $count ->
        [one] node
       *[other] nodes
    }
expanded-none = { $least } expanded no node
at-depth = At depth { $depth }, on average, { $finding }

## The report.

report = Report
back = Back
word-file = Word (.docx)
print-report = Print
part =
    .puzzle = Puzzle and settings
    .path = Solution
    .tree = Search tree
    .steps = OPEN and CLOSED
    .counts = Counts
    .chart = Comparison
    .link = Link
setting-column = Setting
path-is-cut = The first { $shown } of the { $all } moves are drawn.
tree-key = Each node has its name, its turn to be expanded in a dark badge, and { $figures } beneath. A thick line marks the solution, and a dotted frame a node that was dropped. Repeats that never joined OPEN are not drawn.
key-depth = its depth g
key-greedy = its g and h
tree-is-whole = The whole tree has { $count } { $count ->
        [one] node
       *[other] nodes
    }.
tree-is-split = It is split to fit the page: beneath a node, ▾ names the figure that goes on from it.
tree-is-summarised = This search generated { $generated } nodes, too many to draw, so it is summarised: the whole tree of the first { $steps } steps, and then the last path with its neighbours, where ▾ and a number count the nodes left out.
figure-number = Fig. { $number }
figure-of-first-steps = { $tree } after step { $step }
figure-of-last-path = the last path and its neighbours
figure-goes-on = { $what }, from { $names }
closed-goes-on = In CLOSED, … stands for all that the row above has.
stack-and-bound = The stack and the bound
bound-is = bound { $bound }

## The Compare view.

compare = Compare
experiments = Experiments
experiment =
    .board = This board
    .many = Many boards
    .heuristics = Heuristics
heuristics = Heuristics
methods = Methods
with-heuristics = { $algorithms }, with { $count } { $count ->
        [one] heuristic
       *[other] heuristics
    }
algorithms = Algorithms
run-comparison = Run
run-again = Run again
progress = Progress
working = Working…
cancelled = Cancelled.
ranking-invitation = Solve this board with each of these methods, and compare the work that they do.
sweep-invitation = Solve many boards with each of these methods, and chart how the work grows with depth.
methods-compared = { $count } { $count ->
        [one] method
       *[other] methods
    } compared.
boards-solved = { $count } { $count ->
        [one] board
       *[other] boards
    } solved with each method.
rows-left-out = { $count } { $count ->
        [one] row
       *[other] rows
    } left out:

method = Method
is-it-shortest = Shortest?
yes = yes
no = no
yes-by-luck = yes, by luck
not-proven = not proven
results = Results
sorting-note = Press a column heading to sort, or a method to watch it search.
ranking-notes = “Nodes held” is how many nodes a method must keep in memory. Each time is the mean of runs repeated for at least 0.1 s. The effective branching factor is the b for which b + b² + … + bⁿ equals the nodes generated, where n is the length of the solution.
watch = Open { $method } in Search
open-in-search = Open in Search
maps = Where the work goes
maps-show = Of the 181,440 boards, { $most } reached { $many }, and { $least } only { $few }.
maps-note = Each grey disc stands for all boards with the same distance from the start and the same distance to the goal. The coloured part has been reached. Every shortest path follows the line, so colour away from the line is wasted work.

chart = Chart
chart-label = Chart. Its numbers are in the table Results.
table = Table
log-scale = { $what } (log scale)
mean = { $what }, mean
depth = Depth
depth-axis = Depth: moves in a shortest solution
boards = Boards
first-depth = From depth
last-depth = To depth
depth-step = In steps of
boards-per-depth = Boards at each depth
seed = Seed
own-boards = Or your own boards, one a line
your-boards = Your own boards
choose-file = Choose a file
clear = Clear
large-text = { $size } of text, too much to show.
textbook-experiment = Repeat Russell and Norvig’s table
published = { $method } (published)
published-column = (published)
means-of = { $what }, the mean over the boards at each depth.
published-source = Published: Russell and Norvig, 4th edition, figure 3.26.

audited = { $heuristic }, on all 181,440 boards
is-admissible = Admissible: h is never above the true distance.
is-not-admissible = Not admissible: h is above the true distance on { $count } { $count ->
        [one] board
       *[other] boards
    }.
is-consistent = Consistent: no move lowers h by more than 1.
is-not-consistent = Not consistent: on { $count } { $count ->
        [one] board
       *[other] boards
    }, one move lowers h by more than 1.
overestimate-example-is = Smallest counterexample: h = { $h }, but the goal is { $moves } away.
drop-example-is = Smallest counterexample: one move takes h from { $h } to { $next }.
is-admissible-by-cost = Admissible: h is never above the least cost.
is-not-admissible-by-cost = Not admissible: h is above the least cost on { $count } { $count ->
        [one] board
       *[other] boards
    }.
is-consistent-by-cost = Consistent: no move lowers h by more than it costs.
is-not-consistent-by-cost = Not consistent: on { $count } { $count ->
        [one] board
       *[other] boards
    }, one move lowers h by more than it costs.
overestimate-example-by-cost = Smallest counterexample: h = { $h }, but the goal can be reached at a cost of { $cost }.
drop-example-by-cost = Smallest counterexample: a move that costs { $cost } takes h from { $h } to { $next }.
mean-h-and-cost = Mean h: { $h }. Mean least cost: { $cost }.
least-cost = Least cost
legend-least-cost = h equals the least cost
mean-h-is = Mean h: { $h }. Mean true distance: { $distance }.
dominates = This heuristic dominates (is never lower than)
dominated-by = This heuristic is never higher than
least-h = Least h
mean-h = Mean h
most-h = Greatest h
legend-exact = h equals the true distance
legend-dots = boards: the more, the larger the dot (log scale)
legend-over = boards where h overestimates

sample-is = Boards: up to { $count } at each depth { $depths }; seed { $seed }
start-and-goal-are = Start { $start }, goal { $goal }.
sample-and-goal = { $sample }; goal { $goal }.
own-boards-and-goal = { $count } { $count ->
        [one] board
       *[other] boards
    } of your own; goal { $goal } unless a row gives another.
audit-of = { $heuristic }, on all 181,440 boards that can reach the goal { $goal }.
rows-not-counted = { $count } { $count ->
        [one] row
       *[other] rows
    } could not be counted.
at-least-means = ≥ means “at least”: a search was stopped at its time or memory limit before it found a solution.
bounds-not-charted = The chart leaves out a mean if any of its searches found no solution.
square-is = { $count ->
        [one] Each square is one expanded node.
       *[other] Each square is { $count } expanded nodes, rounded up.
    }
failures-are-counted = The means include the work of those searches, which found no solution.
failed-on = { $method }: it ran out of nodes to expand on { $count } of the boards.
mean-with-failures = { $mean } ({ $count } unsolved)
run-is-unfinished = This run is unfinished, so the results are incomplete.
methods-stopped = { $count } { $count ->
        [one] method
       *[other] methods
    } compared; { $stopped } stopped at a limit, with no solution.
boards-tried = { $count } { $count ->
        [one] board
       *[other] boards
    } tried with each method; some searches found no solution.
out-of-date = Out of date: these results are for the problem and settings before your change.
textbook-is-shown = These are the textbook’s own boards and settings. Yours are unchanged.

## The Practice view's game and quizzes.

exercises = Exercises
by-hand = By hand
what-to-practise = What to practise
exercise =
    .trace = All steps
    .pick = Next node
    .estimate = Work out h
    .moves = My program
    .count = My program
    .order = My program
    .assignment = Assignment
play-with-hints = Play with hints
stop-hints = Back to the solver
use-three = Use a 3×3 board

distance = Distance
hint = Hint
hint-is = { $slide }. The goal is { $moves } away.
hint-at-cost = { $slide }. The cheapest way from here costs { $cost }.
can-be-done-for = A move costs its tile’s number. This puzzle can be solved at a cost of { $cost }.
won-too-dear = Solved at a cost of { $spent }; the cheapest solution costs { $least }.
won-at-least-cost = Solved at a cost of { $cost }, the least possible.
dear-moves-note = Each of these moves is on no cheapest path from the board before it.
can-be-done-in = It can be done in { $moves }.
could-be-done-in = From where you began, it can be done in { $moves }.
pick-a-distance = This is the goal. Choose a distance for a new board.
won-perfectly = Perfect: { $moves }, the fewest possible.
won-with-detours = Solved in { $played }; the shortest solution has { $shortest }.
detours = The moves that led away from the goal
detours-note = { $count } in all. Each added two moves: one away from the goal, and one to make up for it.

question-of = Question { $number } of { $total }
which-leaves = Which node leaves OPEN next?
in-order-added = The nodes are shown in the order in which they were added to OPEN.
what-is-h = What is h for this board?
two-rules = { $first }. { $second }.
your-h = Your h
submit = Check
is-right = Right.
is-wrong = Not quite.
right-answer = answer
your-answer = yours
you-picked = You picked { $board } ({ $figures }).
next-question = Next question
see-score = See the score
score = Score: { $correct } of { $total }
try-again = Try again
too-easy = This board is too close to the goal to make questions from.
same-for-class = The link under Share gives everyone these same questions.
won-after-undoing = Solved in { $moves }, the fewest possible, after undoing { $count } wasted { $count ->
        [one] move
       *[other] moves
    }.
won-with-hints = Solved in { $moves }, the fewest possible, with { $count } { $count ->
        [one] hint
       *[other] hints
    }.
weight-is = { $rule }, where the weight is { $weight }
last-round = A new board. Last time: { $correct } of { $total }.

## What a check of an answer says.

between-sentences = { " " }
check-again = Check again

your-moves = Your program, or what it prints
moves-help = Paste a Python program to have it tested. For any other language, paste what it prints: its path (such as UULDR), the boards that it expands, its count of nodes.
part-of-output =
    .noise = Ignored
    .code = Source code
    .prompt = An example
    .echo = The start or the goal
    .log = The boards expanded
    .path = The path
    .claim = The answer
    .count = A count of nodes
read-part-as =
    .noise = Ignore
    .log = Read as log
    .path = Read as path
    .claim = Read as length
    .count = Read as count
how-it-was-read = How it was read
more-lines = Lines not shown: { $count }
details = Details
is-correct = Correct: { $moves }, a shortest solution.
so-many-shortest = Shortest: { $shortest } of these { $answers } answers.
promises-no-shortest = That algorithm does not guarantee a shortest solution.
length-is-correct = Correct: the shortest solution has { $moves }.
length-is-wrong = The answer says { $moves }, but the shortest solution has { $shortest }.
length-of-unsolvable = The answer says { $moves }, but this puzzle has no solution.
length-is-not-shortest = The answer says { $moves }, and that is not the length of a shortest solution.
length-is-not-judged = The answer says { $moves }. The shortest solution was not found in time, so this was not checked.
length-counts-boards = That is one too many. You may have counted the boards on the path instead of the moves.
is-too-long = It reaches the goal in { $moves }, but the shortest has { $shortest }.
is-not-judged = It reaches the goal in { $moves }. The shortest was not found in time.
is-beaten = It reaches the goal in { $moves }, but it can be done in { $shorter }.
path-is-cheapest = Correct: a cheapest solution, at a cost of { $cost } in { $moves }.
path-is-too-dear = It reaches the goal at a cost of { $cost }, but the cheapest solution costs { $least }.
shortest-is-not-cheapest = No solution has fewer moves, but each move costs its tile’s number, and another solution moves cheaper tiles.
cost-is-correct = Correct: the cheapest solution costs { $cost }.
cost-is-wrong = The answer gives a cost of { $cost }, but the cheapest solution costs { $least }.
cost-of-unsolvable = The answer gives a cost of { $cost }, but this puzzle has no solution.
cost-is-beaten = The answer costs { $cost }, but it can be done for { $lower }.
cost-is-not-judged = The answer costs { $cost }. The cheapest solution was not found in time.
other-cost-stated = The answer states a cost of { $stated }, but its path costs { $cost }.
so-many-cheapest = Cheapest: { $cheapest } of these { $answers } answers.
promises-no-cheapest = That algorithm does not guarantee a cheapest solution.
first-too-dear = Move { $number } ({ $slide }) is the first that is on no cheapest path.
stops-short-by-cost = It is on a cheapest path, but stops with a cost of { $cost } still to go.
rightly-unsolvable = Correct: this puzzle has no solution.
wrongly-unsolvable = The answer says that there is no solution, but there is one.
other-length-stated = The answer states a length of { $stated }, but its path has { $moves }.
board-jumps = The board on line { $line } is not one move from the board before it.
board-jumps-from-start = The board on line { $line } is not one move from the start.
path-of-length = { $path } ({ $moves })
read-from-directions = Read as the path: { $path }
read-from-tiles = Read as the path, from the tiles’ numbers: { $path }
read-from-boards = Read as the path, from the boards: { $path }
read-from-boards-reversed = Read as the path, from the last board back to the first: { $path }
passed-over = Ignored: { $pieces }
misses-the-goal = After { $moves }, the board is not the goal, { $goal }.
no-moves-given = Not answered. No moves were given.
no-moves-lead = No moves lead from { $start } to { $goal }; check the goal.
move-is-illegal = Move { $number } is illegal.
blank-cannot-go = The blank cannot go { $direction } from there.
no-tile-can-go = No tile can go { $direction } there.
tile-cannot-go = Tile { $tile } cannot go { $direction } from there.
tile-not-beside = Tile { $tile } is not beside the blank there.
first-wasted = Move { $number } ({ $slide }) is the first that leads away from the goal.
stops-short = It is on a shortest path, but stops { $moves } short.
works-as-tile = It does reach the goal if the directions are the tile’s, not the blank’s.
works-as-blank = It does reach the goal if the directions are the blank’s, not the tile’s.
read-that-way = Read it that way
shortest-paths = This puzzle has { $count } shortest { $count ->
        [one] solution
       *[other] solutions
    }, of { $moves }.
before-move = Before move { $number }
after-move = After move { $number }

class-answers = The class’s answers
class-help = Drop or choose your quiz tool’s export (CSV or .xlsx), or paste it. It may hold hand-in codes, or lists of moves. Nothing leaves this device, and a reload empties the box.
class-example =
    id,answer
    2026001,JG1-…
student = Name
verdict = Verdict
reason = Reason
points = Points
standing-correct = correct
standing-wrong = wrong
standing-not-answered = not answered
standing-not-judged = not judged
standing-unread = unreadable
column-marked = Marked the column “{ $name }”.
which-column = Which column has the students’ answers?
is-this-the-column = The only answers here look like your own key. If they are the students’, choose their column.
column-of-answers = Column of answers
encoding = The file’s encoding
chosen-for-you = Automatic
so-many-correct = { $correct } of { $total } correct
and-unanswered = { $marks }; { $count } not answered
and-unjudged = { $marks }; { $count } not judged in time
and-unread = { $marks }; { $count } could not be read
answer = Answer
rows-shown = The first { $count } rows are shown. The download has them all.
attempt-counted = attempt { $attempt } of { $attempts } counted
lowest-attempt-counted = { $attempts } attempts; the file does not show which came last, so the one furthest down counted
earlier-attempt-counted = attempt { $attempt } of { $attempts } counted, because no later attempt has an answer
passed-over-for = Not counted: this student’s mark is on line { $line }.
with-remark = { $text } ({ $remark })
several-attempts = Students with several attempts: { $count }. The latest that is not blank counts.
rows-alike = Rows that share an id or a name: { $count }. Each has its own mark; check whether they are one student.
marks-entered = Marks entered in the gradebook’s column “{ $column }”: { $count }.
grades-replaced = Existing grades in that column that were changed: { $count } ({ $students }).
student-had = { $name } had { $grade }
between-students = { "; " }
grades-kept = Existing grades kept for students who handed in nothing: { $count }.
marks-scaled = The marks are scaled to that column’s { $points } points.
marks-unmatched = Marks left out because they do not match exactly one student in the gradebook: { $count } (lines { $lines }).
choose-gradebook = Into Canvas’s gradebook…
gradebook-help = Choose the file from Grades, Export in Canvas.
gradebook-is-ready = Your gradebook is loaded. Now add the class’s answers.
save-gradebook = Download for Canvas

log-is-sound = No mistake found: { $count ->
        [one] this board is
       *[other] each of these { $count } boards is
    } one that may come next in “{ $method }”.
log-fits = One mistake explains the whole log: { $mistake }.
log-fits-several = The log is too short to tell these mistakes apart: { $mistakes }. Run your program from { $board } to tell which.
log-cannot-show = This board cannot show these mistakes: { $mistakes }. To test for them, run your program from { $board }.
log-may-be-path = If these boards are only your path, they cannot show which algorithm made it: give the number of nodes expanded too.
taken-out-of-turn = Step { $step } is wrong: in “{ $method }”, another board must come first.
taken-from-nowhere = Step { $step } is wrong: in “{ $method }”, this board is not on OPEN at that point.
taken-past-the-goal = Step { $step } is wrong: the goal has been reached, but the search goes on.
log-starts-elsewhere = Your log begins at { $found }, but the start here is { $start }.
change-the-start = Give that board as the start, or check how your program reads its own.
board-taken = Taken
board-due = Should be
repeats-without-closed = But { $count } { $count ->
        [one] board was
       *[other] boards were
    } expanded again: you have no CLOSED list.
repeats-are-copies = But { $count } { $count ->
        [one] board was
       *[other] boards were
    } expanded again, from duplicates on OPEN. When you take a board from OPEN, skip it if it is on CLOSED.
repeats-expanded = But { $count } { $count ->
        [one] board was
       *[other] boards were
    } taken again. To avoid that, check CLOSED each time you take a board from OPEN.
repeats-are-skipped = { $count } { $count ->
        [one] entry is a duplicate
       *[other] entries are duplicates
    } that your program prints and then skips.
may-miss-the-shortest = Your program can miss the shortest path, because it drops a cheaper path to a board that it has seen.
may-miss-the-cheapest = Your program can miss the cheapest path, because it drops a cheaper path to a board that it has seen.
depth-of-board = depth { $depth }
keep-the-cheaper = Keep the cheaper path instead.
refuse-only-the-path = Skip only the boards on the current path.
bound-ignores-h = But your bound limits only the depth, so h saves almost no work. Compare g + h with the bound.
limit-shown = The search never goes deeper than depth { $depth }, so it seems to have a depth limit.
mistake =
    .no-g = a priority that leaves out g
    .no-h = a search that does not use h
    .h-accumulates = a g that is built on the parent’s f
    .blank-counted = an h that counts the blank
    .largest-first = a queue that gives the largest f first
    .wraps = a blank that can leave one edge and come back at the other
    .visited-set = a visited set that refuses a board even by a shorter path
    .stack = an OPEN that is a stack
    .queue = an OPEN that is a queue
    .hill-climbing = hill climbing, which keeps only the best child
    .no-goal-test = a search that does not stop at the goal
    .ignores-costs = a g that counts the moves and ignores what they cost
    .h-unweighted = an h that is not weighted by the tiles’ numbers
mistake-missing-move = a blank that never goes { $direction }
mistake-other-heuristic = another heuristic, “{ $heuristic }”
mistake-other-goal = an h that aims at { $found }, and not at { $goal }
remedy =
    .no-g = Add g, the cost of the moves so far, to the priority.
    .no-h = Use h when you order OPEN, and check that h is not always 0.
    .h-accumulates = Keep g apart from h: a child’s g is its parent’s g plus the cost of the move.
    .blank-counted = Leave the blank out, or h overestimates.
    .other-goal = Look up each tile’s goal cell in the goal that you are solving for.
    .other-heuristic = Change your h, or have it checked against that heuristic.
    .largest-first = Reverse the comparison: C++’s priority_queue gives the largest unless told otherwise.
    .wraps = Check the blank’s row and column before you move it.
    .visited-set = That can miss the shortest solution. Skip only the boards on the current path.
    .stack = Take nodes from the other end of your list or, for a priority, keep it sorted.
    .queue = Take the node that was added last.
    .hill-climbing = Put every child on OPEN, and take the best node of all that are there.
    .missing-move = Check that move, and its test for the edge.
    .no-goal-test = Test each board against the goal, and stop there.
    .ignores-costs = A child’s g is its parent’s g plus the number of the tile that moved.
    .h-unweighted = Multiply each tile’s part of h by its number. The path is a cheapest one either way, but far fewer nodes are expanded.
cause-unknown = None of the usual mistakes explains the whole log. Check that the start, the goal, the algorithm and the heuristic here are your program’s.
check-heap = If they are, check that OPEN stays in order: appending to a heap, or changing a node inside it, breaks it.
same-log = These conventions give the same log
watch-this-search = Watch this search

path-not-judged = Only the counts are judged here, not the path; “jiugong check” judges that.
log-not-judged = The log is not judged here; “jiugong diagnose” judges that.
path-shows-no-algorithm = An answer alone cannot show which algorithm found it. The number of nodes expanded can.
check-shows-no-algorithm = An answer alone cannot show which algorithm found it. For that, give “jiugong diagnose” the number of nodes expanded.
solves-another = This solves another puzzle, from { $start } to { $goal }.
check-against-that = Use that puzzle
one-count-fits = A correct program can give a count of { $count }.
count-points-to = A count of { $count } points to { $mistake }.
counts-show = Your counts show { $mistake }.
count-fits-too = It could also come from { $mistakes }.
run-this-board = To be sure, run your program from { $board }, and give both boards, each with its count.
counts-out-of-time = The time ran out before every convention was tried, and none has fitted so far.
counts-fit = These conventions give each of your { $count } counts.
none-tried-gives-count = None of the likeliest conventions of “{ $method }” gives { $count }. For so large a count, not all were tried.
none-gives-count = No convention of “{ $method }” gives { $count }.
none-gives-counts = No convention of “{ $method }” gives each of your { $count } counts.
by-chance = One count proves little: { $percent }% of made-up numbers of that size would fit too.
by-chance-at-least = One count proves little: at least { $percent }% of made-up numbers of that size would fit too.
counts-without-closed = But only a search with no CLOSED list gives these counts, so boards are expanded again. If you have such a list, check that it compares boards by their tiles.
send-the-log = Check that the algorithm and the heuristic here are your program’s. Then give the boards that it expands, which show where it goes wrong.
try-these-boards = For a surer check, run your program on these four boards:
counted = Counted
tally =
    .expanded = Nodes expanded, the goal not counted
    .expanded-and-goal = Nodes expanded, the goal counted
    .removed = Nodes taken from OPEN, including skipped nodes and the goal
    .generated = Nodes generated, the start not counted
    .generated-and-start = Nodes generated, the start counted
    .pushed = Nodes put on OPEN, the start counted
    .pushed-but-start = Nodes put on OPEN, the start not counted
    .stored = Different boards stored, the start counted
    .stored-but-start = Different boards stored, the start not counted
    .fertile = Expansions that added a node
    .children = Nodes generated, minus one for each expansion
    .expanded-last = Nodes expanded in the last iteration
    .generated-last = Nodes generated in the last iteration
    .pushed-last = Nodes put on OPEN in the last iteration
    .pushed-start-once = Nodes put on OPEN, the start counted once
    .calls = Recursive calls
    .calls-but-goal = Recursive calls, not counting the call on the goal

## The Share dialog.

share = Share
link = Link
qr-code = QR code of the link
too-long-for-qr = This link is too long for a QR code.
iframe-snippet = Frame, for Canvas, Moodle and slides
script-snippet = Script, for your own pages
copy-this = Copy: { $what }
views-to-offer = Views to offer
panels-to-show = Panels to show
panel =
    .board = Board
    .tree = Tree
    .open = OPEN
    .pseudocode = Pseudocode
    .controls = Controls
one-file = Download as one HTML file
one-file-note = For Moodle’s File resource, or to use offline. It opens on this example.
preview = Preview
only-on-this-device = This address works only on this device. Put the files on a web server to share them.
full-page = Open full page
change-puzzle = Change the puzzle or the method
include-own-work = Include my answer
link-lacks-text = This text is too long for a link. If you share the page, send the text separately.
link-lacks-paste = The pasted text is over 2,000 bytes, so the link does not include it. Send it separately.
link-lacks-picture = Your picture stays on this device, so the link opens this puzzle with numbers.

## Why input was refused.

no-board = No board was given. Type the tiles row by row, with 0 for the blank: 283104765.
too-long = The text is longer than the limit of { $limit }.
unknown-symbol = The symbol “{ $symbol }” at line { $line }, position { $column } is not a tile or a blank.
not-a-tile = { $number } is not a tile of a { $size } board, which has 1 to { $last }.
tile-twice = { $tile } appears twice and { $missing } is missing.
tile-often = { $tile } appears { $times } times and { $missing } is missing.
the-blank = the blank
two-blanks = There are two blanks, and { $missing } is missing.
many-blanks = There are { $count } blanks; a board has one.
blank-missing = The blank is missing, perhaps a leading 0 that a spreadsheet dropped. Write it as 0.
short-row = Row { $row } is short: it has { $found } { $found ->
        [one] cell
       *[other] cells
    }, not { $expected }. Write the blank as 0.
long-row = Row { $row } is long: it has { $found } cells, not { $expected }. If another row has the blank, write it as 0.
wrong-count = There are { $count } cells, but a 3×3 board has 9 and a 4×4 board has 16.
one-cell = There is only one cell, but a 3×3 board has 9.
shape-unknown = { $count } cells could be { $shapes }. Put each row on its own line, or / between rows.
or = { " " }or{ " " }
size-out-of-range = This board is { $rows }×{ $cols }, but the limit is 2 to 10 rows and columns.
size-line-disagrees = The size line says { $says }, but the board is { $size }.
sizes-differ = The start is { $start } and the goal is { $goal }; they must be the same size.
other-size = This board is { $found }, but the puzzle is { $size }.
too-many-boards = There are more than two boards here. Give a start, or a start and a goal.
two-goals = Two different goals were given. Keep one.
in-goal = Goal: { $problem }
bad-option = “{ $value }” is not a value of { $name }. Use { $expected }.
unknown-option = There is no option called “{ $name }”.
not-a-move = “{ $word }”, at move { $place }, cannot be read as a move. Write directions or tile numbers: UULDR, 6 8 2.
case-count = The file announces { $expected } { $expected ->
        [one] case
       *[other] cases
    }, but its { $found } { $found ->
        [one] line
       *[other] lines
    } cannot be split evenly among them.
too-many-cells = This row has { $found } cells and the header has { $expected }. Put quotes round a cell that has commas.
unreadable = Cannot read { $file }: { $cause }
at-line = Line { $line }: { $problem }
needs-three = This needs the true distance of every board, which is known only for 3×3.
too-few-boards = This goal has only { $boards } { $boards ->
        [one] board
       *[other] boards
    } at depth { $depth }.
depth-unknown = Its shortest solution was not found within the limits.
no-answers = No column of answers was found. Give each student a row, such as Ada,UULDR.
no-starts = No start board was given, and the table has no column of starts.
columns-alike = Which column has the students’ answers? It could be { $names }. Choose one (the option is “column”).
only-a-key = The only answers are in “{ $name }”, which looks like your own key. If they are the students’, choose that column (the option is “column”).
not-a-row = Line { $line } looks like a row of the board, but cannot be read as one.
not-a-board = This looks like a board, but is not a complete { $size } board with each tile exactly once.
blank-unclear = The spaces do not show where this board’s blank is. Print the blank as 0 or _.
no-path = No path was found. Give directions (UULDR), the tiles that move (6 8 2), or each board on the way.
is-source-code = This is source code. Run it, and give what it prints. (The page can run a Python program for you, under Practice.)
log-without-path = This is the log of a search, with no path and no length. “jiugong diagnose” judges a log.
path-without-log = This is a path, and a path alone cannot show which algorithm made it. Print the number of nodes expanded too, or each board as it is expanded. “jiugong check” judges a path.
no-log = No log and no count was found. Print each board as it is expanded, or the number of nodes expanded.
only-a-number = This is only a number. Give the moves themselves.
only-a-length = This is only a number of moves, which does not show what they cost. Give the moves or their cost.
several-answers = There are different answers here, on lines { $first } and { $second }. Keep one.
boards-and-moves-differ = The boards and the moves here give different paths. Keep one of the two.
path-and-unsolvable = This gives a path, and also says that there is none. Keep one of the two.
files-not-loaded = The part of Jiugong that handles files did not load. Check the connection, and try again.
not-saved = Not saved
download-needs-connection = Making this file needs a download from the site, and that failed. Check your connection, and try again.
not-text = it is neither a table nor text. Give a CSV or .xlsx file or, if it is text, name its encoding (the option is “encoding”, such as utf-16le).
bad-workbook = it is not a valid .xlsx workbook ({ $cause }). Save it again as .xlsx or CSV.
several-sheets = the sheets { $names } each hold answers. Save the one to mark as a file of its own.
zip-of-several-tables = this zip has several tables: { $names }. Unpack it, and give the one to mark.
zip-without-table = this zip has no CSV or .xlsx file in it.
expect-encoding = the name of an encoding, such as utf-8, gbk, big5 or windows-1252
expect-entrants = two to four methods, such as bfs,astar/manhattan
too-many-rows = This has more than the limit of { $most } rows. Mark it in parts.
unpacks-too-large = Unpacked, this file holds more than the limit of { $mebibytes } MiB.
too-many-for-the-page = This has more than the page’s limit of { $most } students. The jiugong command takes more.
too-many-students = This has more than the limit of { $most } students. Mark it in parts.
not-a-count = Give a whole number, or a board and its count on each line.
too-many-counts = Give the counts of at most { $most } boards. Four are usually enough.
expect-program = the source of a Python program
expect-log = the boards that a program expanded

expect-depths = depths from 1 to 31, written as 12, 6-28 or, for every second one, 6-28/2
expect-between = a whole number from { $least } to { $most }
expect-weight = a number from 1 to 100, with at most two decimals
expect-order = the letters U, D, L and R, once each
expect-seconds = a number of seconds above 0
expect-no-comma = a point for decimals, and no comma between thousands
expect-whole-number = a whole number
expect-moves = letters for moves that fit the board
heuristic-unavailable = The heuristic “{ $heuristic }” is not defined on { $size } boards.

## What only the command says.

type-a-board = Type a board, then end the input (Ctrl-D, or Ctrl-Z and Enter on Windows).
ctrl-c-stops = Still searching. Ctrl-C stops, and prints the best answer so far.
interrupted = Stopped before the search ended
column-number = Column { $number }
workbook-too-large = A workbook is written with up to { $most } cells. Save this table as CSV.
reaches-goal-so-far = It reaches the goal in { $moves }. Searching for a shorter solution; Ctrl-C stops.
saved-as = Saved as { $file }.
would-overwrite = a file other than the one that is being marked
labelled = { $label }: { $value }
line = Line
metric = Measure
    .cost = Path cost
    .length = Length
    .expanded = Expanded
    .generated = Generated
    .max-open = Largest OPEN
    .stored = Nodes held
    .memory = Memory
    .time = Time
    .branching = Branching factor
length = Length
expanded = Expanded
result = Result

## What the element shows while it has no engine.

loader =
    .loading = Loading
    .again = Try again
    .connection = Jiugong could not load. Check the connection and try again.
    .crash = Jiugong ran into an error and stopped. What you entered is kept.
    .old = This browser is too old for Jiugong, which needs Chrome 96, Firefox 97, iOS 15.1 or later.
    .policy = This page’s security policy forbids WebAssembly. It needs script-src 'wasm-unsafe-eval'.
    .bundled = jiugong.js cannot find its engine. Load it with a script tag, or import the package "jiugong".

## Formulas

your-formula = Your formula
expect-formula = a formula of up to { $most } characters, such as sum(dx + dy)
bad-formula = The formula has no value on one of the boards.
needs-built-in = A program can be checked only against a built-in heuristic, not a formula.
needs-unit-cost = Puzzles are chosen by their moves, so this works only where each move costs 1.
slip-at = In the formula, at character { $place } (“{ $near }”): { $problem }
slip-at-end = At the end of the formula: { $problem }
slip-misspelled = “{ $name }” is unknown. Did you mean { $meant }?
slip-unknown-name = “{ $name }” is unknown. Try manhattan, misplaced or sum(dx + dy).
slip-unknown-symbol = “{ $symbol }” cannot be used in a formula. The operators are + - * / ^ < > = and brackets.
slip-comma = a comma belongs only in min, max and if. Write a fraction with a point: 1.5.
slip-bars = write abs(…) in place of the bars. dx and dy are never negative.
slip-value-missing = a number or a name is missing, such as 2 or manhattan.
slip-operator-missing = an operator is missing before this. To multiply, write *, as in 2 * misplaced.
slip-unclosed = this bracket is never closed. Add “)”.
slip-unopened = this bracket was never opened. Take it out, or add “(” before it.
slip-needs-brackets = this needs brackets, as in { $example }.
slip-arguments = this has too many or too few values. Write it like { $example }.
slip-outside-sum = { $name } belongs to one tile, so it must be inside sum, as in sum({ $name }).
slip-sum-in-sum = a sum cannot be inside another. Multiply them: sum(dx) * sum(dy).
slip-chained = compare two things at a time, as in 0 < dx and dx < 2.
slip-too-deep = it is nested more than { $most } deep. Take some brackets out.
formula-divides-by-zero = The formula divides by zero on the board { $board }. Guard the division with if.
formula-is-undefined = The formula takes a root of a negative number on the board { $board }.
formula-is-negative = The formula is negative on the board { $board }. Try max(0, …).
formula-is-too-large = The formula is above { $most } on the board { $board }.
formula-example = Start from an example…
    .none = No estimate
    .misplaced = Misplaced tiles
    .rows = Rows only
    .straight = Straight lines
    .manhattan = Rows and columns
    .squares = Squares
    .larger = The larger of two
formula-help = What can I write?
    .a = sum(…) adds up a value for every tile, leaving out the blank.
    .b = Inside sum: dx and dy are the columns and rows between a tile and its goal cell; tile is its number; row and col are where it stands; conflicts is how many tiles it must get past in its goal row or column.
    .c = Anywhere: numbers, + - * / ^, min, max, abs, sqrt, floor, ceil, and if(test, then, else). Tests use < <= = != >= > and or, and count as 1 or 0.
    .d = blank is the blank’s distance from its goal cell. You can use built-in heuristics by name: manhattan, misplaced, gaschnig, linear-conflict and the rest.
audit-it = Test it on every board
make-your-own = Make your own heuristic
type-a-formula = Type a formula, such as sum(dx + dy).
is-not-zero-on-goal = Not consistent: h must be 0 on the goal.
trial-caption = Nodes that A* expands in total on { $boards } fixed boards, { $first } to { $last } moves from the goal
a-shortest-path = A shortest path
a-cheapest-path = A cheapest path
challenge = Challenges
    .beat-misplaced = Write an admissible h that expands fewer nodes than misplaced tiles.
    .beat-manhattan = Write an admissible h that expands fewer nodes than Manhattan distance, without using a stronger built-in heuristic.
    .inconsistent = Write an h that is admissible, but not consistent.
challenge-won = Won.
shortfall-overestimates = Not yet: your h overestimates.
shortfall-too-many-nodes = Not yet: your h must be higher on some boards.
shortfall-names-stronger = Not yet: linear-conflict, pattern and exact are not allowed here.
shortfall-is-consistent = Not yet: your h is consistent.

## Learn

how-found = How did it find that?
why-so = Why?
learn-lead = From sliding a tile to inventing a way to search. The first nine chapters take about five minutes each; in the last you write A* yourself.
learn-finished = You have finished every chapter. Try your own boards in Search, and your own heuristics in Compare.
contents = Chapters
begin-chapter = Start
resume-chapter = Go on
next-chapter = Next chapter
read-chapter = Learn: { $title }
card-of = { $number } of { $total }
skip = Skip
show-me = Show me
your-number = Your answer
your-guess = Your guess
needs-a-number = Type a whole number, in digits.
guess-is-close = { $guess } is close.
guess-is-low = More than { $guess }.
guess-is-high = Fewer than { $guess }.
picked-other = Not { $picked }, but { $right }.
ring-of = A ring of { $count } states
inversions-are = Inversions: { $count }
layer-has = Boards { $moves } away: { $count }. Boards within that distance: { $within }.

## Homework

homework-task =
    .trace = Hand trace
    .next = Next node
    .h = Work out h
    .solvable = Solvable or not
    .moves = Shortest moves
slip-kind =
    .false-successor = Not a successor
    .missed-cheaper = Cheaper path dropped
    .wrong-node = Wrong node
    .tie-rule = Tie rule not followed
    .ignored-g = Chose by h, without g
    .missing-successor = Successor left out
    .wrong-order = Successors out of order
    .missed-duplicate = Duplicate missed
    .false-duplicate = New board called a duplicate
    .wrong-g = Wrong g
    .wrong-h = Wrong h
    .blank-counted = Blank counted in h
    .other-heuristic = h of the other heuristic
    .parity = Solvability misjudged
    .not-shortest = Not the shortest
    .not-solved = Goal not reached
    .unanswered = Not answered
hand-in =
    .marked = marked
    .missing = no code
    .damaged = damaged code: ask for it again
    .other-assignment = code of another assignment
    .other-id = code of another id
rule-bfs = BFS takes the oldest node on OPEN.
rule-dfs = DFS takes the newest node on OPEN.
rule-greedy = Greedy search takes the node with the lowest h.
rule-astar = A* takes the node with the lowest f = g + h.
rule-ties =
    .oldest = In a tie, it takes the oldest node.
    .newest = In a tie, it takes the newest node.
    .low-h = In a tie, it takes the node with the lowest h, then the newest.
rule-names = The lower its number, the older a node is.
rule-order = Move the blank in this order: { $ways }.
rule-duplicates = A board that is on OPEN or CLOSED already is a duplicate, and is dropped.
rule-g = g counts the moves from the start.
rule-manhattan = h is Manhattan distance, without the blank.
rule-misplaced = h counts the misplaced tiles, without the blank.
rule-goal = The search ends when the goal is taken from OPEN.
rules-in-force = All the rules
ask-make = Generate the successors of { $name }.
how-to-make = Tap each tile that can slide, including the one that would undo the last move.
ask-g-and-h = Mark the duplicates. Give g and h for the others.
ask-g = Mark the duplicates. Give g for the others.
ask-solvable = Can this board reach the goal?
ask-moves = Reach the goal in the fewest moves.
how-to-move = If you slide a tile straight back, neither move counts.
right-node = { $name } is next ({ $figures }).
right-moves = the blank goes { $ways }.
right-duplicate = moving { $way } gives { $name } again.
right-new = moving { $way } gives a board that is on neither list.
right-g = after moving { $way }, g is { $g }, one more than at { $parent }.
right-h = h is { $h } on the board that moving { $way } leads to.
duplicate = Duplicate
successor-by = Blank { $way }
needs-numbers = Give a number in each field, or mark the successor as a duplicate.
needs-a-pick = Choose one first.
too-many-moves = That is over { $most } moves. Undo some, or restart.
confirm-answer = Confirm
give-up = Give up
yes-it-can = Yes
no-it-cannot = No
that-was-a-slip = Last answer: { $slip }. That step has been corrected, so carry on from here.
expansion-of = Expansion { $number } of { $total }
trace-done = You reached the goal, with { $earned } of { $marks } marks.
another-puzzle = Another puzzle
trace-is-dealt =
    .other-graph = The search of your graph cannot be traced by hand: it is too long, or has no path to find. Here is another.
    .unsolvable = Your puzzle has no solution, so here is one that has.
    .solved = Your start is the goal already, so here is another puzzle.
    .other-size = The hand trace is for 3×3, so here is a puzzle of that size.
    .too-long = Your puzzle takes too long by hand, so here is a shorter one.
assignment = Assignment
your-id = Your student id
id-help = Type your id as it appears on your teacher’s list. It decides which puzzles you get. You answer each question once, and cannot change the answer.
storage-is-barred = This browser does not let the page save anything, so closing or reloading it may lose your work. Before you leave, copy your progress; paste it here to carry on.
copy-progress = Copy my progress
carry-on = Or paste your progress to carry on
not-a-code-for-this = That code is incomplete, or is not for this assignment.
needs-an-id = Type your id first.
working-as = Id: { $id }
not-you = Not you?
out-of-points = { $points } { $points ->
        [one] point
       *[other] points
    }
handed-in-code = Your hand-in code
hand-it-in = Finished. Copy this code, and paste it where your teacher asked. Nothing has been sent.
sent-to-course = Finished. Your score has gone to the course. Keep this code in case your teacher asks for it.
sending-to-course = Finished. Sending your score…
not-sent-to-course = Finished, but your score has not reached the course. Copy this code, and give it to your teacher. Opening the activity again from the course may also send it.
preview-is-finished = Finished.
needs-assignment = This link has no assignment. Ask your teacher for the whole link.
expect-assignment = an assignment’s whole link, from this version of Jiugong or an earlier one
too-few-puzzles = Only { $puzzles } such puzzles have exactly { $expansions } expansions. Ask for fewer, or leave out the goal to get thousands. The possible numbers of expansions are { $possible }.
no-codes = There is no hand-in code here. Each begins with JG1-.
no-gradebook = That is not the export of Canvas’s gradebook, whose columns begin with Student and ID, and include Section. For a class’s programs, Moodle’s grading worksheet will do too.
give-a-lecture = Give a lecture
teach-part = Teaching tasks
    .make = Assignment
    .lab = Programming lab
    .class = Mark
    .programs = Programs
    .sheets = Exam sheets
assignment-name = Name
assignment-size = Nodes to expand
depth-of-moves-task = Shortest moves asks for a board that is { $size } moves from its goal.
tasks-and-points = Tasks and points
points-for = Points for { $task }
needs-points = Points are whole numbers from 1 to { $most }.
class-link = Link for the class
shares-the-assignment = Use any of these to give your students the assignment.
try-as-student = Try it as a student
scorm-package = SCORM package
scorm-grade = A SCORM package reports a score out of 100. In Moodle, set the maximum grade to 100: it does not scale the score.
new-puzzles = New problems
how-it-goes = Each student gets their own problems, based on their id. They hand in a code, which you mark here. To mark on another device, keep the link.
for-homework = This is for homework, not for exams: the solver is in every student’s browser.
assignment-link = The assignment’s link
so-many-marked = { $marked } of { $total } marked
mean-points = Mean: { $mean } of { $total } points.
rows-flagged = Flagged for you to look at: { $count }.
all-for-another = Which assignment are these codes for? Enter the link that you gave the class.
ids-unchecked = The table does not have the ids that are in the codes, so the codes were not checked against the students who handed them in.
also-on-line = same id or name as line { $line }
same-code-on-line = line { $line } has a code with the same id in it
id-in-code = Id in code
flag = Flag
common-mistakes = Most common mistakes
common-mistake = { $mistake }: { $count } { $count ->
        [one] student
       *[other] students
    }
versions = Versions
print-sheets = Print the sheets
print-key = Print the key
needs-versions = Give a number from 1 to { $most }. For more, press New problems and print again.
sheet-version = Version { $number }
key-version = Key to version { $number }
name-and-id = Name and id:
on-paper =
    .trace = Draw the search tree, and number the nodes in the order in which they are expanded.
    .next = Each row is the OPEN list of one search. Circle the node that is taken next.
    .h = Give h for each board.
    .solvable = Can each board reach the goal? Say why.
    .moves = Give the blank’s moves in a shortest solution.
write-g-and-h = Write g and h beside each node.
write-g = Write g beside each node.
key-order = Expanded: { $order }. The path, drawn thick, has { $moves }.
key-solvable = Yes. Inversions: { $count }, even
key-unsolvable = No. Inversions: { $count }, odd
key-moves = { $moves }, such as: { $ways }

last-was-right = That was right.
needs-the-goal = Reach the goal first, or give up.
copy-link = Copy the link
among-equals = In a tie, take

rule-order-reversed = Move the blank in this order: { $ways }. The last successor is searched first.

several-codes = several codes; the student’s last complete code was marked
really-give-up = Yes, give up

course-is-closed = This page is not connected to the course, so nothing that you do here reaches it. Open the activity again from the course, or hand in your code another way.
course-is-preview = This is a preview or a review. Nothing that you do here is sent to the course.
course-lacks-answers = The course site has not received your work yet. Carry on: it will be sent again.

puzzle-for-moves = The puzzle, for lists of moves

exam-title = Search

count-belies-labels = No convention gives your counts with the meanings that your output gives them. The number { $count } fits only if its label and the other counts are ignored.
goal-is-listed = The last board is the goal, which is not expanded, so Jiugong counts { $count }.
right-answer-is = Right answer: { $truth }

unlike-own = { $value } (Jiugong: { $own })
not-used = not used
last-pick = Last pick

## Testing a student's program.

test-part =
    .start-is-goal = Start equals goal
    .one-move = One move
    .edges = The blank at an edge
    .heuristic = The heuristic
    .shortest = Shortest paths
    .other-goals = Other goals
    .unsolvable = Unsolvable puzzle
    .hardest = Hardest board
part-passed = passed
part-failed = failed
part-not-judged = not judged
part-not-run = not run
tests = Tests
run-the-tests = Run the tests
stop-tests = Stop
tests-were-stopped = Stopped before the last test.
ready-to-test = This is a Python program. It will be run here in your browser, on boards that bring out the usual bugs.
tested-before = This code has been tested on this device. Run the tests again to see its results.
code-has-changed = These results are from before your last change. Run the tests again.
loading-python = Loading Python. The first time, this downloads about 7 MB.
finding-the-input = Finding out how your program takes a board…
testing-part = Testing: { $part }…
all-tests-pass = Your program passes every test.
judged-tests-pass = Your program passes every test that could be judged.
print-a-count = A wrong h can still give shortest paths, so the answers alone cannot show it. Print a line such as “Nodes expanded: 42”, or add this line where you take a board from OPEN:
print-a-log = To watch your program search, add this line where you take a board from OPEN, with your own name for the board:
effort-unexplained = No count or log that could be read fits “{ $method }” or a known mistake, so the heuristic was not judged: h or f may be wrong, or its numbers may count something else. To find out, print the word “expand” and the board each time that you take one from OPEN.
expands-out-of-turn = Its paths are right, but it does not expand nodes in the order of “{ $method }”.
check-cheaper-paths = Check that every legal move is tried, that g is the parent’s g plus the move’s cost, that h is never too high, and that a board moves up in OPEN when a cheaper path to it is found. A heap does not notice a change to a node inside it.
check-the-path = Check that the path is whole and runs from the start to the goal, since following parents gives it backwards, and that each move has its right name.
check-h-and-f = Work out h and f by hand for the boards of its first wrong step, and compare them with your program’s. A tile’s row and column must be found before they are subtracted from its goal’s.
effort-unweighted = Its h is not weighted, so the heuristic was not judged. Multiply each tile’s part of h by its number, and far fewer nodes are expanded.
length-is-misstated = Beside a path of { $moves } it prints { $stated }. A path’s length counts its moves, and not its boards.
printed-too-much = On some boards it printed more than can be read, so those were not judged. Print less on each step.
bug-found = The cause is { $mistake }.
bug =
    .start-is-goal = It goes wrong when the start is already the goal.
    .first-path-kept = It keeps the first path to a board, even when a cheaper one is found later.
    .stale-heap = It lowers the g of a node that is in the heap, and does not put the heap in order again.
    .h-too-high = It acts as if h were too high.
    .blank-in-parity = Its test for solvability counts the blank.
    .other-goal = It works for only one goal.
    .ignores-input = It does not solve the boards that it is given.
    .unsolvable = It goes wrong on an unsolvable puzzle.
    .crash = It stops with an error.
    .timeout = It runs out of time.
    .out-of-memory = It runs out of memory.
bug-remedy =
    .start-is-goal = Test the start against the goal too, and remember that an empty path is a solution.
    .first-path-kept = Keep the best g for each board, and put the board on OPEN again whenever a path beats it.
    .stale-heap = Push the board again with its new f, and skip the old entry when it comes out. Or rebuild the heap after each change.
    .h-too-high = Check that h is never more than the true cost to the goal, and that f is simply g + h.
    .blank-in-parity = Leave the blank out when you count inversions.
    .other-goal = Use the goal that is given: in the goal test, in h, and in the test for solvability.
    .ignores-input = Read the start and the goal with input(), or write a function solve(start, goal).
    .unsolvable = Compare the parity of the two boards before you search, or say “No solution” when OPEN runs empty.
    .timeout = Look for a loop that never ends. If it is only slow, keep OPEN in a heap and CLOSED in a set.
    .out-of-memory = Keep a set of the boards that you have seen, so that none is added to OPEN for ever.
test-fault =
    .crash = On this puzzle it stops with an error.
    .timeout = On this puzzle it does not finish in time.
    .out-of-memory = On this puzzle it uses all the memory that it may.
    .too-much-output = On this easy puzzle it goes on printing without end.
    .no-answer = On this puzzle it prints no path and no length.
    .says-unsolvable = It says that this puzzle has no solution, but it has one.
    .solves-unsolvable = It gives a solution to this puzzle, which has none.
    .longer = Its solution to this puzzle is not a shortest one.
    .too-short = Its answer to this puzzle is shorter than any solution.
    .illegal-move = Its path for this puzzle has a move that is not allowed.
    .misses-goal = Its path for this puzzle does not end at the goal.
    .wrong-search = Its path for this puzzle is right, but the nodes that it expands show the mistake.
    .dearer = Its solution to this puzzle is not a cheapest one.
    .too-cheap = The cost that it gives for this puzzle is less than any solution’s.
    .wrong-cost = Its path for this puzzle is right, but the cost that it prints is not the sum of the tiles that it moves.
yours-and-cheapest = Yours costs { $yours }; the cheapest costs { $least }.
moves-at-cost = { $moves }, cost { $cost }
yours-and-shortest = Yours has { $yours }; the shortest has { $shortest }.
error-on-line = The error is on line { $line }.
stopped-on-line = On this puzzle it was still running, on line { $line }, when its time ran out.
move-is-not-allowed = Move { $number } of its path for this puzzle is not allowed.
does-not-compile = This program has a syntax error, so it cannot run.
full-width-mark = It has a full-width character, as a Chinese keyboard types them. Python needs plain brackets, commas, colons, quotes and spaces.
module-is-missing = It imports “{ $module }”, which is not available here. numpy is, and so is the standard library, except for parts that need a screen or an operating system.
no-python-here = This copy of Jiugong cannot run Python. Open the full site, or run the program yourself and paste what it prints.
python-needs-connection = Python could not be downloaded. Check your connection, and try again.
boards-are-written = Its boards are written into the source.
can-feed-boards = For each test, these can be replaced with that test’s boards. Your own text is not changed.
feed-the-boards = Put the test boards there
start-on-line = Start, line { $line }
goal-on-line = Goal, line { $line }
prints-no-answer = No path or length was found in what it prints.
prints-no-cost = No path or cost was found in what it prints.
needs-other-input = It may need other input, such as a choice from a menu. Give that under “How it is run”. Otherwise, print the moves or the boards of the path.
test-one-goal = It is meant only for the goal { $goal }
test-as-heuristic = Test it as “{ $heuristic }”
it-printed = Your program printed
it-printed-nothing = (nothing)
right-output = A right answer
shortest-moves = { $count }: { $moves }
no-solution-exists = No solution
how-it-is-run = How it is run
it-was-given = Its input on this puzzle
function-was-called = Each test calls your function { $function }.
boards-were-replaced = Each test replaces the boards in your source.
what-it-reads = What it reads, if that is unusual
what-it-reads-help = Write each line that you would type, with {"{"}start{"}"} and {"{"}goal{"}"} for the boards.
goals-to-test = Goals to test
any-goal = Any goal
replace-written-boards = Replace the boards in the source
your-code = Your Python program
editor-keys = Tab indents. To leave the editor, press Escape and then Tab.
the-error = The error
input-was-like = Each test gives it input in this form:
own-puzzle-is-run = After the tests your program is run on this puzzle, for you to watch and for the lab report.
own-output = What it printed for your puzzle
your-puzzle = Your puzzle: { $start }
make-it-your-puzzle = Make { $start } → { $goal } your puzzle

## The lab report. It is handed in by a student, so "my program" is theirs.

lab-report = Lab report
lab-file-name = lab-report
graph-lab-file-name = graph-search-report
lab-making-file = Making the Word file…
lab-paste-is-used = It has the figures of your program, from Practice.
lab-paste-is-left-out = The text in Practice is left out: it has no figures that are known to be for this puzzle.
lab-paste-invitation = It can use your own program’s output.
lab-open-practice = Paste the output
lab-title = Lab report: A* on the 8-puzzle and the 15-puzzle
lab-byline = Name ________________    Student number ________________    Date ____________
lab-part =
    .task = Task
    .method = Method
    .path = Solution
    .tree = Search tree
    .steps = OPEN and CLOSED
    .results = Results
    .further = Further experiments
    .discussion = Discussion
lab-table-number = Table { $number }
lab-caption = { $number }. { $what }
lab-theirs = My program
lab-ours = Jiugong
lab-eight-puzzle = 8-puzzle
lab-fifteen-puzzle = 15-puzzle
lab-other-puzzle = { $size } puzzle
lab-astar-with-zero = A*, h = 0

lab-task = Solve sliding puzzles by A*, and compare two heuristics with h = 0. A move slides one tile into the blank, and costs { $cost }. The search of the { $puzzle } is followed step by step.
lab-costs-one = 1
lab-costs-its-tile = the number of that tile
lab-the-puzzles = The puzzles
lab-all-ours = All figures and tables were computed by Jiugong, a program for teaching search.
lab-whose-is-whose = Whatever is marked “My program” comes from my program’s output. All else was computed by Jiugong, a program for teaching search.
lab-link-opens = This link opens the same search, with all its steps:

lab-principle = A* keeps the nodes that wait to be expanded on OPEN, and those that it has expanded on CLOSED. It always expands the node n with the least f(n) = g(n) + h(n), where g(n) is the number of moves from the start and h(n) estimates the number that remain.
lab-the-heuristics = The heuristics
lab-definition = Definition
lab-h-of-start = h(S0), { $puzzle }
lab-zero-is = No estimate, so f = g
lab-misplaced-is = The number of tiles that are not in their goal cells, the blank not counted
lab-manhattan-is = The sum of the rows and columns between each tile and its goal cell, the blank not counted
lab-the-flowchart = The flowchart of A*
lab-conventions-matter = Correct programs can differ in the order of their steps, and so in their counts. These conventions settle both.
lab-the-conventions = Conventions
lab-conventions-are-inferred = Jiugong inferred the “Reproduces” column from my program’s output. Other conventions may give the same output.
lab-gives-log = Reproduces my program’s log
lab-gives-count = Reproduces my program’s count
lab-gives-path = Reproduces my program’s path
flow-start = Start
flow-yes = yes
flow-no = no
flow-begin = Put the start on OPEN, with g = 0.
    CLOSED is empty.
flow-is-open-empty = Is OPEN empty?
flow-failure = Stop: there is no solution
flow-take = Take from OPEN the node n with the least f = g + h.
flow-is-goal = Is n the goal?
flow-is-child-goal = Is any m the goal?
flow-success = Stop: trace the path back
flow-is-outdated = Is n outdated?
flow-is-closed = Is n on CLOSED?
flow-expand = Put n on CLOSED. Generate each successor m, with g(m) = g(n) + 1.
flow-replace = If m is new, put it on OPEN.
    If it is known and this g is lower, put it on OPEN with this g and parent.
    Otherwise drop it.
flow-replace-open = If m is new, put it on OPEN.
    If it is on OPEN and this g is lower, update its g and parent.
    Otherwise drop it.
flow-keep-first = If m is on neither OPEN nor CLOSED, put it on OPEN. Otherwise drop it.
flow-add-cheaper = If m is new, or this g is lower than before, put it on OPEN. Otherwise drop it.
flow-add-unless-closed = Put each m on OPEN, unless it is on CLOSED.
flow-add-unless-parent = Put each m on OPEN, unless it is the parent of n.
flow-add-unless-on-path = Put each m on OPEN, unless it is on the path to n.
flow-add-all = Put each m on OPEN.

lab-program-solves = My program ({ $method }) solves the { $puzzle } in { $moves }.
lab-we-solve = Jiugong ({ $method }) solves the { $puzzle } in { $moves }.
lab-we-fail = Jiugong ({ $method }) finds no solution of the { $puzzle }: { $result }.
lab-none-finished = None of Jiugong’s searches solved the { $puzzle } within its limits of time and memory, although it has a solution.
lab-no-path-printed = No path to the goal was read in my program’s output.
lab-path-costs = That path costs { $cost }.
lab-is-cheapest = No solution costs less.
lab-cheapest-is = Jiugong finds that a cheapest solution costs { $cost }.
lab-is-shortest = No solution is shorter.
lab-shortest-is = Jiugong finds that a shortest solution has { $moves }.
lab-letters-are-cut = The first { $shown } moves are listed.
lab-the-path = The solution ({ $whose })

lab-steps-of = This section and the next follow a search of the { $puzzle }, as Jiugong runs it: { $method }.
lab-steps-give-log = It uses the conventions that reproduce my program’s log, so it takes the same boards in the same order for as far as the log goes.
lab-steps-give-count = It uses conventions that reproduce my program’s count of { $count }. A count does not show the order of the steps, so my program’s may differ.
lab-steps-give-path = It uses conventions that reproduce my program’s path. A path does not show the other steps, so my program’s may differ.
lab-steps-are-ours = It uses Jiugong’s conventions, and these are not my program’s steps.
lab-steps-count-otherwise = Jiugong counts { $ours } expanded in it, and my program reports { $theirs }.
lab-steps-end-elsewhere = It ends on another path than my program’s.
lab-tree-opens = The whole tree is too large for a report, so it is drawn as it stands after step { $steps }.
lab-the-tree = The search tree
lab-tree-for-bound = The search tree for the bound { $bound }
lab-steps-are = Each step expands one node, and its row shows the state after it. Nodes have the names that they have in the tree.
lab-steps-end = The search ends with step { $steps }.
lab-the-steps = The search, step by step

lab-how-we-count = Jiugong counts a node as expanded when its successors are generated, so the goal is not counted. “Generated” counts every successor, repeats included, and not the start. Times were measured in a browser.
lab-the-results = Results on the { $puzzle }
lab-the-chart = Nodes expanded on the { $puzzle }
lab-source = Source
lab-nodes-as-printed = Nodes, as printed
lab-dash-means = – marks a figure that was not read in my program’s output, or does not apply.
lab-stopped-for-time = stopped: time limit
lab-stopped-for-memory = stopped: memory limit
lab-found-nothing = none found
lab-says-unsolvable = “no solution”
lab-misses-goal = { $length } (misses the goal)
lab-wrongly-unsolvable = It reports that there is no solution, but there is one.
lab-move-is-illegal = Move { $number } of its path cannot be made.
lab-path-misses-goal = Its path does not end at the goal.
lab-states-other-length = It prints the length as { $stated }, and its path has { $moves }.
lab-log-is-sound = Its log has { $count } { $count ->
        [one] board
       *[other] boards
    }, in an order that the algorithm allows.
lab-log-departs = Its log departs from the algorithm at step { $step }.
lab-fits-mistake = It fits { $mistake }.
lab-count-fits = Jiugong can reproduce its count of { $count } as “{ $tally }”.
lab-count-proves-little = Other rules for ties or for counting can give the same number, so this does not show which the program follows.
lab-count-fits-mistake = Its count of { $count } fits { $mistake }.
lab-count-not-reproduced = Its counts are given as printed. Jiugong did not reproduce them under the conventions that it tried.

lab-question = ({ $number }) { $question }
lab-ask-fewest = Rank the three heuristics by the nodes expanded on each puzzle. How does that order follow from their values of h?
lab-ask-shortest = Do all three find solutions of the same length? What must hold of h for A* to find a shortest one, and does it hold of each?
lab-ask-same-cost = Do all three find solutions of the same cost? What must hold of h for A* to find a cheapest one, and is that also a shortest one?
lab-ask-zero = Which search does A* become when h = 0? In what order do nodes then leave OPEN?
lab-ask-growth = How do the counts change from the 8-puzzle to the 15-puzzle? How much of that is due to the size of the board, and how much to the length of the solution?
lab-ask-stopped = A search was stopped at a limit. Why did it need so much, and which heuristic or algorithm would need less?
lab-ask-ties = When several nodes share the least f, which is taken? Could another rule change the counts, or the length?
lab-ask-differences = Do my program’s figures agree with Jiugong’s? What in the program accounts for any difference?
lab-further-is-ours = These figures were computed by Jiugong.
lab-further-chart = The chart of the experiment
lab-further-table = The figures of the experiment
lab-the-race = Nodes expanded in the race

## A program's own run, on the stage

watch-my-program = Watch my program
watch-the-fault = Watch where it goes wrong
back-to-program = Back to my program
your-log = Your program’s log
meant-to-be = Checked as { $method }
first-wrong-step = First wrong step
reading-the-log = Reading your log…
link-lacks-log = Your log is not in this link. It opens Jiugong’s own search of this puzzle.
log-begins = Each step is one board of your log. The search should begin at { $name } ({ $figures }).
log-is-inferred = A log gives only the boards expanded. The tree and OPEN are inferred from them, with g, h and f as the method should compute them.
inferred = inferred
open-is-inferred = { $count }, inferred from your log
log-expands = Your program expands { $name } ({ $figures }).
log-expands-again = Your program expands { $name } ({ $figures }) again, as it did at step { $step }.
log-begins-again = Your program is back at the start, { $name } ({ $figures }).
log-expands-stray = Your program expands { $name }, which no legal move has put on OPEN.
log-takes-goal = Your program reaches the goal, { $name } ({ $figures }).
log-leads-to = It leads to { $names }.
g-unknown = g is unknown
wrong-out-of-turn = Step { $step } is wrong: your program expands { $taken } ({ $taken-figures }), but { $due } ({ $due-figures }) must come before it.
wrong-from-nowhere = Step { $step } is wrong: your program expands { $name }, which no legal move has put on OPEN.
wrong-again = Step { $step } is wrong: your program expands { $name } again, but it left OPEN at step { $earlier }.
wrong-here = Step { $step } is wrong: your program expands { $name }, which cannot come next.
wrong-start = Step 1 is wrong: your log begins at { $name }, which is not the start.
log-has-no-fault = Your log has { $count } { $count ->
        [one] step
       *[other] steps
    }, and no mistake was found.
log-has-fault = The first wrong step is { $step } of { $count }. Later steps are drawn, but not judged.
log-is-cut = Only the first { $count } boards are read.
log-is-drawn-to = Drawn as far as step { $step } of { $count }.

map-tells = { $reached } of 181,440 boards reached. On a shortest path (the line): { $useful } of them.
map-key = A disc holds the boards at one pair of distances; the larger, the more (log scale). Colour covers the share of them that has been reached. Colour away from the line is wasted work.

## Writing A*, in Learn

for-example = For example
insert-def = Insert the def line
take-our-code = Use our code
run-step = Run
write-here = Write your Python here
trying-step = Running your code…
step-passes = All { $count } tests pass.
function-is-missing = Your program has no function `{ $name }` yet.
function-fails = `{ $name }` fails a test.
earlier-function-fails = `{ $name }`, from an earlier step, fails a test.
stops-with-error = Your code stopped with an error.
never-ends = Your code was stopped: it ran too long, or filled the memory. Look for a loop that never ends.
no-python-for-chapter = This copy of Jiugong cannot run Python. Open this chapter on the full site, or skip the card.
tuple-cannot-change = A tuple cannot be changed. Copy it with `list(board)`, change the copy, and make a tuple of that.
successors-are-lists = `successors` returns lists, which a set or a dict cannot hold. Turn each into a tuple with `tuple(…)`.
mend-the-queue = Take boards from the front of the queue, and never queue a board that you have seen.
mend-the-heap = Use `heappush` and `heappop`, order the heap by `g + h`, and skip a board that you have reached as cheaply before.
take-cheaper-path = When a child’s new g is lower than the one you have for it, change its g and its parent, and push it again.
check-parity-first = There is no path here. Ask `solvable` before you search.
the-call = The call
should-return = It should return
should-return-any-order = It should return, in any order
should-return-path = It should return a path of { $moves }, such as
it-returned = It returned
returned-path = It returned a path of { $moves }
list-of-boards = a list of { $count } boards
written-flaw = What is amiss
    .wrong = It returns something else.
    .missing = Its `def` must begin its line, with the name spelled just so.
    .unfinished = Your code ended before the tests did. Take out any `input()` or `exit()`.
    .too-much-work = It expanded far more boards than it needs to, and was stopped.
    .no-return = It returned `None`. Does it reach a `return` with the answer? Printing is not returning.
    .not-boards = It should return a list of boards, each a tuple that has every number from 0 to 8 once.
    .wraps = The blank went off one edge and came back at another. Check its row and column before you move it.
    .not-one-swap = One of these is not a single swap from the board. Begin each from a fresh copy.
    .backwards = The path runs backwards. Reverse it.
    .wrong-ends = The path must begin with the start and end with the goal.
    .not-a-move = Two boards in a row of this path are not one move apart.
    .longer = There is a shorter path.
    .one-too-many = Each answer is one too high. Count moves, not boards.
    .blank-counted = It counts the blank. Leave out the `0`, which is no tile.
    .one-goal = It works for the usual goal only. Use the `goal` that it is given.
racing-ours = Racing our A*…
race-of-programs = Your A* and ours, on a hardest board: { $moves }
your-astar = Yours
our-astar = Ours
race-time = Time
race-is-unequal = Ours is compiled Rust, tuned for this puzzle, and yours is interpreted Python, timed with any printing that it does. Both ran on this device. The counts are the fairer measure, though the rule for ties moves them. Yours is its calls of successors.
race-not-counted = not counted
take-to-practice = Take it to Practice
replaces-practice = It will replace what is in the box there.

## An output with several puzzles or runs

about-another = This is about another puzzle, from { $start } to { $goal }.
about-other-puzzles = This output is about other puzzles.
nothing-is-judged = It has not been judged. Choose its puzzle to have it checked.
also-about-others = The output is also about { $count ->
        [one] another puzzle. That part is not judged here.
       *[other] other puzzles. Those parts are not judged here.
    }
part-of-other-puzzle = About another puzzle
read-as-this-puzzle = Judge it as this puzzle’s
count-of-named-run = The run “{ $name }”, line { $line }
count-of-run = The run with its count on line { $line }
other-counts-not-judged = The counts of the other runs are not judged.
tree-key-none-dropped = Each node has its name, its turn to be expanded in a dark badge, and { $figures } beneath. A thick line marks the solution. Repeats that never joined OPEN are not drawn.
lab-stock-puzzle = The { $puzzle } is an example of Jiugong’s: no run on one was read in my program’s output.
lab-ours-in-results = Jiugong’s rows in the results
lab-which-conventions = The search tree and the table of its steps follow the “Reproduces” column.
lab-times-are-theirs = My program’s times are as it printed them. They were measured apart from Jiugong’s, so compare them only with each other.
lab-zero-and-bfs = With h = 0, A* takes boards in order of depth, as BFS does, yet their counts can differ: testing for the goal when a node leaves OPEN, and not when it is generated, expands up to a layer more, and the rule for ties decides how much of the last layer comes before the goal.

## A programming lab in the page

mark-answers = Answers and codes
tests-and-points = Tests and points
always-tested = “{ $first }” and “{ $second }” are always tested.
how-a-lab-goes = Students test their programs at this link, and hand them in through your course site.
handout-file = Handout, for Word
starter-file = Starter file
autograder = Autograder for Gradescope
autograder-needs-source = This copy of Jiugong has no jiugong-source.zip beside it, and the autograder is built from that. Use the full site.
mark-the-programs = Mark the programs
shares-the-lab = This shares the students’ link to the programming lab.
leave-lab = Leave this lab
begin-from-starter = Begin from the starter
paste-or-begin = Paste your Python, or begin from a starter that reads the input and prints the answer.
not-python = This does not look like Python. For another language, use the command.
what-is-asked = What is asked
other-languages = Other languages
command-runs-tests = With Jiugong’s command installed, this runs the same tests on C, C++, Java or JavaScript:
points-earned = { $score } points
change-lab = Change
drop-programs = Drop Canvas’s or Moodle’s zip here, or a folder of programs.
programs-stay-here = Python is marked here, on boards that students have not seen. Nothing leaves your device.
choose-zip = Choose a zip
choose-folder = Choose a folder
class-too-large = “{ $file }” is larger than the page’s limit of { $mebibytes } MiB. Unpack it and drop the folder, or use the command.
not-marked-yet = Not marked yet.
marking-now = Running…
marked-so-far = Marked so far: { $done } of { $count }.
resume-marking = Resume
drop-again = To go on, drop “{ $name }” again.
drop-to-choose-entry = To choose which of a student’s files is run, drop “{ $name }” again.
marks-are-stale = The lab has changed since “{ $name }” was marked, so those marks are not shown.
mark-again = Mark again
drop-to-mark-again = Drop the class again to mark it for this lab.
restore-lab = Go back to the earlier lab
marks-are-kept = These marks are kept on this device until you clear them, or drop another class.
marks-not-kept = This browser could not keep the latest marks: its storage is barred or full. Export them before you leave.
clear-marks = Clear the marks
python-did-not-start = Python could not be loaded, so the programs that need it have no marks yet.
runs-broke-off = Runs that broke off, through no fault of the programs: { $count }. Resume tries them again.
command-marks-all = The command marks the whole class, in any language:
run-it-again = Run it again
file-to-run = File to run
feedback-pages = Feedback for each student
into-gradebook = Into the gradebook…
which-gradebook = Choose Canvas’s export of grades, or Moodle’s grading worksheet.
not-a-gradebook = That file is neither Canvas’s export of grades nor Moodle’s grading worksheet.
students-unmatched = Left out, because they do not match exactly one student there: { $names }.
students-programs = Students’ programs
back-to-marks = Back to the marks

## Grading a class’s programs

expect-lab = a programming lab’s whole link, from this version of Jiugong or an earlier one
expect-input = the lines to type, with {"{"}start{"}"} where the start goes
program-language =
    .python = Python
    .c = C
    .cpp = C++
    .java = Java
    .javascript = JavaScript
    .other = another language
does-not-build = It does not compile.
compiler-is-missing = It was not run, because this machine has no { $compiler }.
read-standard-input = Read the start and the goal from standard input.
print-the-count = A wrong h can still give shortest paths, so the answers alone cannot show it. Print a line such as “Nodes expanded: 42”.
program-passed = Passed
program-partly-judged = Look at it
program-failed = Failed
program-unreadable = Unreadable
program-not-built = Not built
program-not-run = Not run
passes-every-test = It passes every test.
passes-judged-tests = It passes every test that could be judged.
left-out-of-total = Left out of its total: { $parts }.
passes-without-count = Its paths are right, but no count of nodes was found in what it prints, so it has no points for the heuristic.
no-files-handed-in = No file was handed in.
no-code-among = There is no program among its files: { $files }.
cannot-be-opened = “{ $file }” could not be read. It may be damaged, too large, locked, or an archive that is not a zip.
entry-in-doubt = It was not run, because it could begin in any of these: { $files }.
too-many-source-files = It was not run, because it has more than { $most } source files.
needs-the-command = “{ $file }” is in { $language }. The page runs only Python; the command runs this.
needs-run-flag = “{ $file }” is in none of the usual languages. Give its command with --run.
runner-failed = It could not be run, through no fault of its own: { $cause }
handed-in-late = { $student }, late
programs-passed = Programs that pass: { $passed } of { $count }.
rows-without-points = Left for you to decide, with no points: { $count }.
rows-partly-judged = Not judged in full, for you to look at: { $count }.
students-with-bug = { $count } { $count ->
        [one] student
       *[other] students
    }
feedback-title = Feedback on your 8-puzzle program
not-a-mark = This 0 is not a mark. Mend what is said below and hand in again, or ask your teacher.
no-submissions = No submissions were found in it.
too-many-files = It has more than { $most } files.
not-a-zip = it is not a zip, or is damaged

## A programming lab’s handout

input-form =
    .line = Each board on one line
    .rows = Each board on three lines
    .digits = Nine digits, no spaces
input-form-asked =
    .line = A board is one line of nine numbers with spaces between them, row by row. 0 is the blank.
    .rows = A board is three lines of three numbers with spaces between them. 0 is the blank.
    .digits = A board is one line of nine digits, row by row, with nothing between them. 0 is the blank.
part-asks =
    .start-is-goal = Give a path of no moves.
    .one-move = Find the one move.
    .edges = Never move the blank over an edge.
    .heuristic = Expand as many nodes as this heuristic should.
    .shortest = Solve boards that bring out the usual bugs.
    .other-goals = Solve to whichever goal is given.
    .unsolvable = Say that there is no solution.
    .hardest = Solve a board that is far from the goal, in time.
handout-title = Programming lab: the 8-puzzle
handout-task-title = Task
handout-input-title = Input
handout-output-title = Output
handout-points-title = Marking
handout-test-title = Before you hand in
any-path = a path
handout-task = Write a program that finds { $finds } for the 8-puzzle. Method: { $method }.
path-of-least-cost = a cheapest path
handout-tile-costs = A move costs the number of the tile that moves.
handout-weighted-h = In h, multiply each tile’s part by its number.
handout-languages = Use Python, C, C++, Java or JavaScript, with only its standard library (and numpy, in Python). Hand in the source of one program. The starter files already read the input and print the answer.
handout-two-boards = Read the start and then the goal from standard input.
handout-one-goal = Read the start from standard input. The goal is always { $goal }.
handout-example-input = Example of input
handout-example-output = Example of output
handout-output = Print the blank’s moves as the letters U, D, L and R, their number, and how many nodes you expanded. If the goal cannot be reached, print “No solution”.
handout-count = Your count may differ from the example’s, since it depends on how you break ties. Without a count you get no points for the heuristic.
handout-must = Your program must
handout-total = Total
handout-limits = A test’s points are given only if all its boards are right. A board may take 30 seconds, and an easy one 10. The marking uses boards that you have not seen.
handout-test = Open this link and paste your Python, to run the same kinds of test. For another language, it gives the command that runs them.
starter-board = A board is nine numbers, row by row, and 0 is the blank.
starter-solve = Write this. Give the blank’s moves (U, D, L, R), if any path exists, and the nodes expanded.

## What only `jiugong grade` says

cannot-confine = Students’ programs cannot be confined on this system ({ $cause }), so they could read or change your files.
safe-ways = The safe ways are: Teach, in the page, for Python; this command on Linux 5.13 or later, which WSL 2 and Docker give; or Gradescope. In a machine that you can throw away, add --unconfined.
runs-unconfined = The program runs unconfined, as any of your own does.
name-the-entry = Where the entry is in doubt, name it with --entry, or grade that file by itself.
how-to-feed-source = With --feed-source, each test’s boards are written into a source that has its own.
how-to-give-input = If it needs other input, such as a choice from a menu, give that with --input.
how-to-give-goal = If programs are meant for one goal, give it with --goal.
grading-was-stopped = Stopped. Not graded: { $count }.
most-common-bugs = Most common bugs
gradescope-needs-linux = The autograder holds this command, which Gradescope can run only if it is for x86-64 Linux. Save the autograder from Teach, in the page.
path-of-fewest-moves = a shortest path
may-need-other-input = It may wait for other input than the two boards, such as a choice from a menu. Otherwise, print the moves or the boards of the path.
check-array-bounds = It used memory that is not its own. Look for an array that is too small, or an index or pointer that is wrong.
feedback-saved = A page of feedback for each student is in { $folder }.
is-it-a-class = If this is a whole class, give it as --class.
no-such-folder = its folder does not exist
replace-marks = “{ $new }” is not the class that was marked. Marking it replaces the marks of “{ $old }”, so export those first if you need them.
keep-marks = Keep the marks
replace-them = Replace them
seed-was = To mark a late program on the same boards, add --seed { $seed }.
h-is-for-one-goal = Its h measures from one fixed goal, whichever goal is given.

## Costs

is-cheapest = Cost { $cost }, the cheapest possible
not-cheapest = Cost { $cost }, not the cheapest: that is { $least }
cheapest-by-luck = Cost { $cost }, the cheapest, though this method does not promise that
maybe-not-cheapest = Cost { $cost }, perhaps not the cheapest

## Graphs

graph = Graph
graphs = Graphs
puzzles = Puzzles
problem-kind = Problem
a-puzzle = Puzzle
path-of-cost = a path of cost { $cost }
is-it-cheapest = Cheapest?
ties-by-name = ties by name
first-by-name = First by name
won-by-name = the first by name
graph-has-no-h = This graph gives no h, so h is 0 everywhere.
h-is-set-aside = This graph’s h estimates the cost to { $other }, not to { $goal }, so it is not used: h is 0 everywhere.
h-is-above-zero = h({ $goal }) is { $h }, not 0. This h may be meant for another goal, so it can mislead the search.
no-route = No path leads from { $start } to { $goal }.
vertex-has-no-path = No path leads from here to the goal.
least-cost-is = The cheapest path from here to the goal costs { $cost }.
least-cost-column = Least cost to the goal
audit-for-goal = The graph’s h, for the goal { $goal }.
graph-h-is-admissible = Admissible: h is never above the least cost to the goal.
graph-h-is-not-admissible = Not admissible: h is above the least cost to the goal at { $count } { $count ->
        [one] node
       *[other] nodes
    }.
graph-h-is-consistent = Consistent: along no edge does h fall by more than the edge costs.
graph-h-is-not-consistent = Not consistent: along { $count } { $count ->
        [one] edge
       *[other] edges
    }, h falls by more than the edge costs.
graph-h-is-not-zero-at-goal = Not consistent: h must be 0 at the goal.
vertex-overestimates = h({ $name }) is { $h }, but the goal can be reached from there for { $least }.
edge-drops = { $edge } costs { $cost }, but h falls from { $h } to { $next }.
graph-is-empty = The graph has no edge. Write a line for each, such as A B 3, or name a built-in graph, such as romania.
name-spelled-otherwise = “{ $name }” differs from an earlier name only in letter case, spacing or a full stop. Spell them alike or, if they are two nodes, put them in quotation marks.
not-an-edge = “{ $text }” is not an edge. Write A B 3, A -> B 3 or h(A) = 5, or begin a note with #.
edge-has-no-cost = “{ $text }” has no cost, though other edges have one.
names-run-together = In “{ $text }”, it is unclear where the first name ends. Put commas between the two names and the cost, or begin a note with #.
not-an-amount = “{ $text }” is not a number such as 3, 0.5 or 1/3.
amount-is-negative = { $text } is negative. A cost or an h must be 0 or more.
amount-is-too-large = { $text } is above the limit of 1,000,000,000.
name-is-too-long = A name may have at most { $most } characters.
unknown-vertex = The graph has no node called “{ $name }”.
two-estimates = “{ $name }” has another h already.
broken-dictionary = The dictionary cannot be read here. Check its commas and brackets, and that each cost is a plain number.
two-graphs = A second graph begins here. Give one at a time.
matrix-is-not-square = This looks like an adjacency matrix, but that needs as many entries in each row as there are rows.
too-many-edges = A graph may have at most { $most } edges.
graph-is-too-large = The page draws graphs of up to { $vertices } nodes, { $edges } edges and { $kibibytes } KiB. The jiugong command takes larger ones.
name-is-taken = Each node needs a name of its own.
for-puzzles-only = { $option } is for sliding puzzles, and cannot be used with a graph.
rule-ucs = Uniform-cost search takes the node with the lowest g.
rule-ties-by-name = In a tie, it takes the first by name.
rule-h-of-graph = h is written beneath each node.
rule-g-of-graph = g adds up the costs from the start.
rule-names-in-order = Successors come in the order of their names.
rule-names-reversed = Successors come in reverse order of their names, so that the first by name is searched first.
rule-cheaper-paths = A node that is on OPEN or CLOSED already is a duplicate, unless this path to it is cheaper: then it goes on OPEN with the new g.
rule-first-paths = A node that is on OPEN or CLOSED already is a duplicate, and is dropped.
rule-oldest-first = The nodes are listed from the oldest.
trace-ignores-tile-costs = In the hand trace of a puzzle each move costs 1. To practise with costs, choose Graph.
how-to-name-successors = Tap each node that an edge leads to, including the one it was reached from.
right-successors = the successors are { $names }.
right-no-cheaper = this path to { $name } costs { $g }, which is no cheaper than the one found before.
right-reached = { $name } has been reached before.
right-cheaper = this path to { $name } costs { $g }, which is cheaper than the one found before, so it takes its place.
right-unreached = { $name } is on neither list.
right-cost = g({ $name }) = { $g }
key-route = Expanded: { $order }. The path is { $route }, and costs { $cost }.
key-cost = its cost g
lab-title-of-graph = Lab report: searching a weighted graph
lab-graph = graph
lab-the-graph = The graph, with each edge’s cost
lab-task-of-graph = Find a path from { $start } to { $goal }, and compare BFS, uniform-cost search, greedy search and A*. A path costs the sum of its edges. Successors come in the order of their names.
lab-principle-with-costs = A* keeps the nodes that wait to be expanded on OPEN, and those that it has expanded on CLOSED. It always expands the node n with the least f(n) = g(n) + h(n), where g(n) is the cost of the path from the start and h(n) estimates the cost that remains.
flow-expand-with-costs = Put n on CLOSED. Generate each successor m, with g(m) = g(n) + cost(n, m).
lab-ask-cheapest = Which methods find a cheapest path? Which of those are sure to, and why are the others not?
lab-ask-fewest-on-graph = Rank the methods by the nodes expanded. What does each pay for expanding fewer?
lab-ask-consistent = Is this h admissible? Is it consistent? What could A* do wrong, or do twice, if it were not?
lab-ask-early-goal = Why must uniform-cost search and A* test for the goal when a node leaves OPEN, and not when it is generated?
find-vertex = Find this node
this-graph = This graph
graph-invitation = Search this graph with each of these methods, and compare their paths and their work.
another-graph = Another graph
start-node = Start
goal-node = Goal
edit-graph = Edit the graph
graph-text = Edges and h
drawing-of-graph = Drawing
how-graphs-are-written = A line for each edge: A B 3, or A -> B 3 for one way. h(A) = 5 gives an h. A Python dictionary or a matrix works too.
how-to-draw = Tap an empty spot to add a node, or drag it to look around. Drag a node onto another to join them, or elsewhere to move it. Tap a node or a cost to change it.
add-vertex = Add a node
arrange = Arrange
new-graph = New graph
vertex-name = Name
edge-cost = Cost
join-to = Join to…
remove = Delete
edge-way = Direction
both-ways = Both ways
only-to = To { $name }
edge-is = Edge { $edge }, cost { $cost }
vertex-is = Node { $name }
drawing-is-behind = The drawing shows the last text that could be read.
