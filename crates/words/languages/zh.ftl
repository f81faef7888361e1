### Chinese, in the terms of the classroom.

## The frame of the page, and the fields that all views share.

title = 九宫：八数码求解器
own-name = 中文
html-tag = zh-Hans
theme =
    .light = 浅色主题
    .dark = 深色主题
views = 视图
loading = 正在加载…
could-not-load = 此视图加载失败，请检查网络后重试。
dismiss = 知道了
close = 关闭
cancel = 取消
copy = 复制
copied = 已复制
copy-by-hand = 此处无法使用剪贴板。请选中下面的文本后自行复制。
saving = 正在保存 { $name }。
show-saved = 没有下载？直接显示
copy-saved-text = 如果没有开始下载，请从这里复制文本。
copy-saved-picture = 如果没有开始下载，请长按或右键点击图片来复制或保存。

start-board = 初始布局
goal-board = 目标布局
start = 初始
goal = 目标
edit = 编辑
edit-start = 编辑初始布局
edit-goal = 编辑目标布局
editing-start = 初始布局：点两格即可交换
editing-goal = 目标布局：点两格即可交换
done = 完成
how-boards-are-written = 逐行书写，0 表示空格。
read-as = 识别为 { $size }：{ $board }
read-as-pair = 识别为初始布局 { $start }，目标布局 { $goal }
keep-board-shown = 使用当前显示的布局
rows = 行数
columns = 列数
difficulty =
    .easy = 简单
    .medium = 中等
    .hardest = 最难
common-goal = 常用目标
use-goal = 改用目标 { $board }

## The names of algorithms, heuristics and their options.

option-algorithm = 算法
    .auto = 自动（最快）
    .bfs = 宽度优先搜索
    .bidirectional = 双向宽度优先搜索
    .astar = A*
    .idastar = IDA*
    .dfs = 深度优先搜索
    .ids = 迭代加深搜索
    .ucs = 一致代价搜索
    .greedy = 贪婪最佳优先搜索

option-heuristic = 启发函数
    .manhattan = 曼哈顿距离
    .misplaced = 不在位棋子数
    .linear-conflict = 线性冲突
    .pattern = 模式数据库
    .exact = 真实距离
    .nilsson = 尼尔森序列分
    .row-column = 行列
    .gaschnig = Gaschnig
    .manhattan-with-blank = 曼哈顿距离（计入空格）
    .misplaced-with-blank = 不在位数（计入空格）
exact = 真实距离
overestimates = { $name }（会高估）

options = 选项
option-weight = h 的权重
option-order = 空格的移动顺序
option-goal-test = 目标检测时机
    .expansion = 节点移出 OPEN 表时
    .generation = 生成节点时
option-ties = f 相等时优先取
    .low-h = h 小的，再取后加入的
    .oldest = 最早加入者
    .newest = 最新加入者
option-letters = U、D、L、R 表示
    .blank = 空格的移动方向
    .tile = 棋子的移动方向
option-time-limit = 时间上限（秒）
option-preset = 教材约定
    .nilsson = 尼尔森（Nilsson）
    .aima = 罗素与诺维格（AIMA）
    .columbia = 哥伦比亚大学课程
    .korf = Korf 1985
none = 无

## The Solve view, and the wording of an answer.

view =
    .solve = 求解
    .search = 搜索
    .compare = 比较
    .practice = 练习
solve = 求解
shuffle = 打乱
undo = 撤销
board = 棋盘
tile = 棋子 { $number }
blank = 空格
cell-place = 第 { $row } 行第 { $column } 列
moves-made = 步数：{ $count }
invitation = 滑动棋子拼成目标布局，或点“求解”。
at-goal = 已是目标布局。点“打乱”开始新的一局。
you-solved-it = 你用 { $moves }拼成了目标布局！

moves = { $count } 步
shortest = { $moves }，已是最短
maybe-not-shortest = { $moves }，不保证最短
cost = 扩展节点 { $expanded } 个 · { $time } · { $memory }
plain-cost = 考察了 { $count } 个布局 · { $time } · { $memory }
node-counts = 扩展节点 { $expanded } 个，生成节点 { $generated } 个
searching = 正在搜索…
building-tables = 正在生成模式数据库（只需一次）：{ $percent }%
take-better = 改看更好的解：{ $result }
restart = 重来
start-from-here = 以此为初始布局
back-to-solution = 回到解法
after-own-moves = 从你走了 { $moves }之后的局面算起。
job-failed = 搜索意外中断，可能是浏览器内存不足。你输入的内容都还在。
still-searching = 仍在寻找最短解。
at-least = 任何解都不少于 { $moves }。
out-of-time = 已到时间上限，搜索停止
stuck = 搜索受阻：已无节点可扩展，仍未到达目标
out-of-memory = 已到 128 MB 内存上限，搜索停止
needs-little-memory = “自动”方法（auto）只需很少内存。
use-auto = 改用自动方法

unsolvable = 此题无解
why-unsolvable = 逐行读出棋子，大数排在小数之前的对数叫逆序数。初始布局的逆序数是 { $start }，目标布局的是 { $goal }。任何移动都不会改变逆序数的奇偶性。
why-unsolvable-even = 逐行读出棋子，大数排在小数之前的对数叫逆序数。初始布局的逆序数是 { $start }，空格在第 { $start-row } 行；目标布局的是 { $goal }，空格在第 { $goal-row } 行。列数为偶数时，任何移动都不会改变两者之和的奇偶性。
swap-tiles = 交换棋子 { $first } 和 { $second }

play = 播放
pause = 暂停
next-move = 下一步
previous-move = 上一步
solution-step = 解的步骤
step-of = 第 { $step } 步，共 { $last } 步
speed = 速度
up = 上
down = 下
left = 左
right = 右
tile-slides = 棋子 { $tile } 向{ $direction }
blank-goes = 空格向{ $direction }
move-in-full = { $tile }（{ $blank }）
path = 路径上的每个布局
earlier = 更早
later = 更晚
blank-moves = 空格依次移动
tiles-move = 棋子依次移动
copy-as = 复制为
notation = 记法
    .letters = 字母
    .counts = 字母加次数
    .words = 英文单词
    .arrows = 箭头
    .chinese = 上下左右
    .tiles = 棋子编号
as-list = 列表
as-boards = 布局
off-the-path = 这是之前局面的解，你已离开它的路径。
method-changed = 方法已改变。请点“求解”，或改回原来的方法查看上一个解。

## The Search view.

search = 搜索
examples = 经典示例
examples-prompt = 经典示例
example =
    .nilsson = 尼尔森教材例题
    .hardest = 最难的布局
    .meeting = 双向搜索相遇
    .greedy = 贪婪搜索走弯路
    .overestimate = 会高估的启发函数

first-step = 回到开头
previous-step = 上一步
next-step = 下一步
last-step = 跳到结尾
search-step = 搜索步骤
step = 步骤
steps-a-second = { $count }/秒
recording = 仍在搜索：已进行 { $steps } 步。
recording-full = 记录到第 { $steps } 步为止。“求解”视图可以继续搜索。
go-on = 继续
recording-stopped = 记录已在第 { $steps } 步停止。
ends-after = 共扩展 { $steps } 个节点，解长 { $result }
but-shortest-is = { $result }（最短为 { $moves }）
auto-runs = “自动”运行的是{ $method }。
auto-runs-both = “自动”先运行{ $method }，从第 { $step } 步起改用{ $heuristic }。
auto-begins-again = “自动”改用{ $heuristic }，从初始布局重新开始。
visiting = 你自己的题目和设置没有改动。
back-to-own = 回到我的题目

comma = ，
semicolon = ；
sentence = { $words }。
search-begins = OPEN 表中只有初始布局 { $board }（{ $figures }）。
both-sides-begin = 一侧从初始布局出发，另一侧从目标布局出发。
stack-begins = 栈中只有初始布局 { $board }，界限为 { $bound }。
took = 扩展 { $board }（{ $figures }），{ $reason }。子节点：{ $children }。
child = { $direction }移（{ $fate }）
because-oldest = 它最早进入 OPEN 表
because-newest = 它最晚进入 OPEN 表
because-start-side = 它是起点一侧本层的下一个节点
because-goal-side = 它是目标一侧本层的下一个节点
because-top = 它位于栈顶
because-lowest-f = 它在 OPEN 表中 f 最小
because-tie = 有 { $count } 个节点的 f 同为最小，取其中{ $rule }
won-by-h = { " " }h 最小者
won-as-oldest = 最早加入者
won-as-newest = 最新加入者
won-by-h-and-age = { " " }h 最小且最新加入者
is-new = 新节点
is-duplicate = 重复
is-improved = 路径更短
is-reopened = 重新打开
is-met = 与另一侧相遇
is-cut-off = 被截断
backtracked = 回溯 { $levels } 层。
tried-on-the-way = 随后尝试：{ $children }。
bound-rises = 已无节点可试，界限提高到 { $bound }。
sides-meet = 两侧相遇，搜索结束。
goal-produced = 最后一个就是目标，搜索结束。
goal-is-next = 此时目标位于 OPEN 表首位，搜索结束。

pseudocode = 伪代码
acted = （本步执行）
code-begin = 把初始布局放入 OPEN 表，然后重复：
code-begin-both = 把初始布局和目标布局各放入一侧，然后重复：
code-take-oldest = 从 OPEN 表取出最早加入的节点
code-take-newest = 从 OPEN 表取出最新加入的节点
code-take-in-turn = 取出下一个节点；每完成一层就换到另一侧
code-take-by-f = 取出 f = g + h 最小的节点
code-take-by-weighted-f = 取出 f = g + 权重 × h 最小的节点
code-take-by-g = 取出 f = g 最小的节点
code-take-by-h = 取出 f = h 最小的节点
code-node-is-goal = 若它是目标，结束
code-expand = 把它放入 CLOSED 表；对每个子节点：
code-meet = 若另一侧已有它，结束
code-new = 若是新节点，放入 OPEN 表
code-child-is-goal = 若该子节点是目标，结束
code-improve = 若这条路径更短，替换原有记录
code-duplicate = 否则丢弃
code-first-bound = 界限 = h(初始布局)；初始布局入栈；重复：
code-first-limit = 界限 = 1；初始布局入栈；重复：
code-top = 生成栈顶节点的下一个子节点
code-cut-off = 若 g + h > 界限，截断
code-at-limit = 若 g = 界限且不是目标，截断
code-push = 否则入栈
code-backtrack = 若栈顶节点已无子节点，出栈
code-raise-bound = 若出栈的是初始布局，界限 = 被截断的最小 f
code-raise-limit = 若出栈的是初始布局，界限加 1

generated = 生成节点
stored = 已存储
max-open = OPEN 表峰值
max-depth = 最大深度
count-differs = 你的程序算出的数不一样？
expanded-means = 已生成其子节点的节点数。移出 OPEN 表时发现的目标不算扩展。一步就是一次扩展。
generated-means = 生成的子节点数，含重复节点，不含初始布局。IDA* 和迭代加深不生成直接退回的那一步，且各轮累计。
stored-means = 进入过 OPEN 表的不同布局数，含初始布局。对 IDA* 和迭代加深，指栈中同时存放的最多节点数。
max-open-means = 任一次扩展之后 OPEN 表（或栈）中的最多节点数，不含已被替换的记录。
max-depth-means = 已存储的节点距其根节点的最多步数。

pictures = 图示
tree = 搜索树
lists = 表格
map = 全景图
zoom-in = 放大
zoom-out = 缩小
fit = 全图
follow = 跟随
levels-left-out = 省略 { $count } 层
they-meet = 在此相遇
legend-open = 待扩展
legend-closed = 已扩展（附步号）
legend-current = 本步
legend-dropped = 已舍弃
legend-path = 解路径
legend-goal-side = 目标一侧
legend-sum = g+h=f
legend-weighted = g,h→f
legend-folded = ▾ 折叠的节点数

open-list = OPEN 表
closed-list = CLOSED 表
stack = 栈
bound = 界限
node = 节点
board-column = 布局
parent = 父节点
move-column = 移动
open-caption = { $count } 个，按取出顺序排列
closed-caption = { $count } 个，按扩展顺序排列
stack-caption = 栈顶在前；界限为 { $bound }
find-board = 查找布局
found-in = 位于 { $list } 第 { $row } 行。
not-listed = 这一步它不在表中。

from-start = 距初始布局的步数
to-goal = 距目标布局的步数
map-caption = 已到达 181,440 个布局中的 { $reached } 个。横、纵坐标相同的布局合画成一个灰色圆点，布局越多圆点越大（对数）；着色部分是已到达的布局。所有最短路径都沿着那条直线。
map-partial = 全景图只显示前一百万步。
map-needs-three = 只有 3×3 的状态空间小到可以画出全景图。

selected-node = 选中的节点
current-node = 本步的节点
unselect = 取消选择
estimate-is = { $heuristic }：h = { $h }
true-distance = 距目标的真实距离：{ $moves }
too-high = 此处 h 高估了。
cannot-reach = 这个布局无法到达目标。
tiles-cost = 各棋子的代价（见角标）合计 { $cost }
conflict-costs = 棋子 { $tiles } 在同一行或列互相阻挡：+{ $cost }
sequence-costs = 棋子 { $tiles } 的顺序不对：+{ $cost }
cycle-costs = 棋子 { $tiles } 互相占位，须先把空格换进来，计 { $cost }
table-costs = 棋子 { $tiles } 查表得 { $cost }

take-away = 下载
step-table = OPEN/CLOSED 表
this-tree = 当前搜索树
step-table-cap = 表中每步一行，最多 { $steps } 步，每个列表最多 { $boards } 个布局。
search-for = { $method }；初始布局 { $start }，目标布局 { $goal }。
tree-at-step = 第 { $step } 步的搜索树。
brackets-hold-f = 括号内为 f 值。
steps-left-out = 第 { $last } 步之后搜索仍在继续。
and-more = （另有 { $count } 个）
save-as = { $what } { $format }

## The Compare view.

compare = 比较
experiments = 实验
experiment =
    .board = 当前布局
    .many = 批量实验
    .heuristics = 启发函数
heuristics = 启发函数
methods = 方法
with-heuristics = { $algorithms }（{ $count } 个启发函数）
algorithms = 算法
run-comparison = 运行
run-again = 再次运行
progress = 进度
working = 正在计算…
cancelled = 已取消。
race-invitation = 用所选的每种方法求解当前布局，比较各自的代价。
sweep-invitation = 用所选的每种方法求解一批布局，画出代价随深度的变化。
methods-compared = 已比较 { $count } 种方法。
boards-solved = 每种方法各求解了 { $count } 个布局。
rows-left-out = 有 { $count } 行未计入：

method = 方法
is-it-shortest = 是否最短
yes = 是
no = 否
yes-by-luck = 恰好是
not-proven = 未证明
results = 结果
sorting-note = 点击表头可排序，点击方法可观看搜索过程。
race-notes = 时间是重复运行至少 0.1 秒所得的平均值。有效分支因子 b 满足 b + b² + … + bⁿ = 生成节点数，其中 n 为解的步数。
watch = 在“搜索”中打开{ $method }
open-in-search = 在“搜索”中打开
maps = 各搜索到达的布局
maps-note = 横、纵坐标相同的布局合画成一个灰色圆点，着色部分是已到达的布局。所有最短路径都沿着那条直线。
boards-reached = 到达 { $count } 个

chart = 图表
chart-label = 图表，其数据见“结果”表。
table = 数据表
log-scale = { $what }（对数刻度）
mean = { $what }均值
depth = 深度
depth-axis = 深度（最短解的步数）
boards = 布局数
first-depth = 起始深度
last-depth = 终止深度
depth-step = 间隔
boards-per-depth = 每个深度的布局数
seed = 随机种子
own-boards = 或使用自己的布局（每行一个）
your-boards = 自己的布局
choose-file = 选择文件
clear = 清空
large-text = 文本有 { $size }，过长，不予显示。
textbook-experiment = 重现罗素与诺维格的实验
published = { $method }（教材值）
published-column = （教材值）
means-of = 各深度所有布局的{ $what }均值。
published-source = 教材值出自 Russell 与 Norvig《人工智能：现代方法》第 4 版图 3.26。

audited = { $heuristic }：检验全部 181,440 个布局
is-admissible = 可采纳：h 从不大于真实距离。
is-not-admissible = 不可采纳：有 { $count } 个布局的 h 大于真实距离。
is-consistent = 一致：任何一步都不会使 h 减少超过 1。
is-not-consistent = 不一致：有 { $count } 个布局走一步就能使 h 减少超过 1。
overestimate-example-is = 最小反例：h = { $h }，但距目标只有 { $moves }。
drop-example-is = 最小反例：一步使 h 从 { $h } 变为 { $next }。
mean-h-is = h 的均值为 { $h }，真实距离的均值为 { $distance }。
dominates = h 处处不小于（占优）
dominated-by = h 处处不大于
least-h = h 最小值
mean-h = h 均值
most-h = h 最大值
legend-exact = h 等于真实距离
legend-dots = 布局，大小按数量的对数绘制
legend-over = h 高估的布局

print = 打印报告
sample-is = 布局：深度 { $depths } 各至多 { $count } 个；种子 { $seed }
start-and-goal-are = 初始布局 { $start }，目标布局 { $goal }。
sample-and-goal = { $sample }；目标布局 { $goal }。
own-boards-and-goal = 自己的布局 { $count } 个；未另行给出时，目标布局为 { $goal }。
audit-of = { $heuristic }，检验了能到达目标布局 { $goal } 的全部 181,440 个布局。
rows-not-counted = 有 { $count } 行未计入。
at-least-means = ≥ 表示“至少”：有搜索在找到解之前就因时间或内存上限而停止。
bounds-not-charted = 图中不含这些均值。
run-is-unfinished = 本次运行没有完成，结果不完整。
methods-stopped = 已比较 { $count } 种方法，其中 { $stopped } 种因达到上限而停止，没有找到解。
boards-tried = 每种方法各尝试了 { $count } 个布局，部分搜索因达到上限而停止，没有找到解。
out-of-date = 结果已过时：它们对应的是修改之前的布局和设置。
textbook-is-shown = 这里用的是教材的布局和设置，你自己的没有改动。

## The Practice view's game and quizzes.

practice = 练习
exercises = 练习类型
exercise =
    .play = 自己走
    .pick = 选下一个节点
    .estimate = 计算 h
    .moves = 移动序列
    .count = 节点数
    .order = 扩展顺序
    .class = 全班答案
play-yourself = 自己走
be-the-algorithm = 扮演算法
check-my-answer = 检查答案
use-three = 改用 3×3 棋盘

distance = 距目标的步数
new-board = 换一题
hint = 提示
hint-is = { $slide }。距目标还有 { $moves }。
can-be-done-in = 最少需要 { $moves }。
pick-a-distance = 已是目标布局。请选择步数，开始新的一题。
won-perfectly = 完美：{ $moves }，已是最短。
won-with-detours = 用 { $played }完成，最短为 { $shortest }。
detours = 远离目标的几步
detours-note = 共 { $count } 步。每走远一步，都要再用一步补回来。

question-of = 第 { $number } 题，共 { $total } 题
which-leaves = 下一个从 OPEN 表取出的是哪个节点？
in-order-added = 各节点按加入 OPEN 表的先后排列。
what-is-h = 这个布局的 h 是多少？
two-rules = { $first }。{ $second }。
your-h = 你算出的 h
submit = 提交
is-right = 回答正确。
is-wrong = 不对。
right-answer = 正确答案
your-answer = 你的选择
you-picked = 你选的是 { $board }（{ $figures }）。
next-question = 下一题
see-score = 查看得分
score = 得分：{ $correct } / { $total }
try-again = 再试一次
too-easy = 这个布局离目标太近，无题可出。
same-for-class = 用“分享”里的链接，每个人得到的题目都相同。
won-after-undoing = 用最少的 { $moves }完成，但撤销过 { $count } 步弯路。
won-with-hints = 用最少的 { $moves }完成，用了 { $count } 次提示。
dealt-board = 这是练习用的布局，你自己的题目没有改动。
weight-is = { $rule }，权重为 { $weight }
last-round = 换了一个布局。上一轮：{ $correct } / { $total }。

## What a check of an answer says.

between-sentences = { "" }
check-again = 重新检查

your-moves = 你的移动序列
moves-help = 输入移动序列（如 UULDR、上上左、6 8 2），或直接粘贴程序的输出。
is-correct = 正确：{ $moves }，是最短解。
is-too-long = 用 { $moves }到达了目标，但最短只需 { $shortest }。
is-not-judged = 用 { $moves }到达了目标，但未能在时限内求出最短解。
is-beaten = 用 { $moves }到达了目标，但 { $shorter }就能做到。
rightly-unsolvable = 正确：此题无解。
wrongly-unsolvable = 答案说无解，但此题有解。
other-length-stated = 写明的步数是 { $stated }，实际给出了 { $moves }。
board-jumps = 第 { $line } 行的布局不能由前一个布局移动一步得到。
board-jumps-from-start = 第 { $line } 行的布局不能由初始布局移动一步得到。
path-of-length = { $path }（{ $moves }）
read-from-directions = 读到的路径：{ $path }
read-from-tiles = 由棋子编号读到的路径：{ $path }
read-from-boards = 由各布局读到的路径：{ $path }
read-from-boards-reversed = 由各布局倒序读到的路径：{ $path }
passed-over = 已略过：{ $pieces }
misses-the-goal = 走完 { $moves }后并未到达目标 { $goal }。
no-moves-given = 未作答，没有给出任何移动。
no-moves-lead = 从 { $start } 到 { $goal } 无解，请核对目标布局。
move-is-illegal = 第 { $number } 步不合法。
blank-cannot-go = 此时空格不能向{ $direction }移动。
no-tile-can-go = 此时没有棋子能向{ $direction }移动。
tile-cannot-go = 此时棋子 { $tile } 不能向{ $direction }移动。
tile-not-beside = 此时棋子 { $tile } 不与空格相邻。
first-wasted = 第 { $number } 步（{ $slide }）是第一个远离目标的移动。
stops-short = 它走在最短路径上，但还差 { $moves }。
works-as-tile = 如果方向指的是棋子而不是空格，它能到达目标。
works-as-blank = 如果方向指的是空格而不是棋子，它能到达目标。
read-that-way = 按这种方式理解
shortest-paths = 此题共有 { $count } 个最短解，长度为 { $moves }。
before-move = 第 { $number } 步之前
after-move = 第 { $number } 步之后

class-answers = 全班的答案
class-help = 选择问卷或测验导出的文件（CSV 或 .xlsx），或粘贴表格。各人题目不同时，加上“初始布局”和“目标布局”两列。内容不会保存，刷新后即清空。
class-example =
    姓名,答案
    小明,上上左下右
student = 姓名
verdict = 判定
reason = 原因
points = 得分
standing-correct = 正确
standing-wrong = 错误
standing-not-answered = 未作答
standing-not-judged = 未判定
standing-unread = 无法识别
column-marked = 批改的是“{ $name }”列。
column-of-answers = 答案所在的列
encoding = 文件编码
chosen-for-you = 自动
so-many-correct = 共 { $total } 份，{ $correct } 份正确
and-unanswered = { $marks }，{ $count } 份未作答
and-unjudged = { $marks }，{ $count } 份未能在时限内判定
and-unread = { $marks }，{ $count } 份无法识别
answer = 答案
rows-shown = 只显示前 { $count } 行，下载的文件包含全部。

your-count = 你的程序输出的节点数
count-help = 程序都正确，计数方式也可能不同。看看此算法在哪些约定下得到你的数字。
conventions-give = 按以下计数方式，结果正是 { $count }
no-convention-gives = 没有任何约定能得到 { $count }。
conventions-tried = 共尝试 { $count } 种约定：扩展节点 { $expanded } 个，生成节点 { $generated } 个。
not-all-tried = 有一次搜索达到了上限，因此未试完所有约定。
heap-advice = 如果 f 相等时由堆的内部顺序决定先后，正确的程序也会得到别的数。
no-convention-advice = 请确认上面选的正是你实现的算法，并检查判重。用“扩展顺序”可以查出从哪一步开始不同。
more-ways = 另有 { $count } 种方式也得到此数
from-to = { $least } 至 { $most }
any-order = 任意
tally-expanded = 扩展节点数，不含目标
tally-expanded-and-goal = 扩展节点数，含目标
tally-generated = 生成节点数，不含初始布局
tally-generated-and-start = 生成节点数，含初始布局
tally-stored = 存储的不同布局数，含初始布局
tally-stored-but-start = 存储的不同布局数，不含初始布局

your-order = 你的程序依次扩展的布局
order-help = 从初始布局开始按顺序排列：每行一个，或每个写成方阵。
order-agrees = { $steps } 步的扩展顺序全部一致。
order-is-whole = 这就是完整的搜索过程。
order-is-unfinished = 你的列表到此为止，而搜索还未结束。
departs-by-tie = 第 { $step } 步不同，但只是并列节点的取舍。
departs-by-fault = 第 { $step } 步不同，这是真正的错误。
departs-by-convention = 第 { $step } 步不同，但只是约定不同。
same-depth = 两者深度相同，所以不影响解的最短性。但先进先出的队列此时还不会取到你的布局。
marked-later = 你的程序似乎在扩展时才标记布局（递归写法即是如此），而九宫在放入 OPEN 表时就标记，因此之后无法继续对照。
whole-under-others = 按下面的约定，你的整个列表都是对的。
either-may-be-taken = 算法取哪一个都可以，取决于移动顺序或并列时的规则。
out-of-turn = 你的布局在 OPEN 表中，{ $theirs }，但应先取 { $ours } 的节点。
other-sides-turn = 你的布局属于另一侧，而此时还没轮到那一侧。
expanded-before = 你的布局已在第 { $step } 步扩展过。请检查判重。
not-on-open = 你的布局不在 OPEN 表中：已扩展的节点都没有生成过它。
not-due-on-stack = 任何移动顺序都不会在此时轮到你的布局。请检查界限，以及是否排除了直接退回的那一步。
past-the-end = 此时已找到目标，搜索应当停止。
under-other-conventions = 换一种约定
yours = 你的
expected = 应为

## The Share dialog.

share = 分享
link = 链接
qr-code = 链接的二维码
too-long-for-qr = 链接太长，无法生成二维码。
iframe-snippet = iframe 代码，适用于教学平台和幻灯片
script-snippet = 脚本代码，适用于自己的网页
copy-this = 复制：{ $what }
views-to-offer = 提供的视图
preview = 预览
only-on-this-device = 此地址只能在本机打开。如需分享，请把文件放到网站服务器上。
full-page = 完整页面
change-puzzle = 修改题目或方法
include-own-work = 包含我的答案
link-lacks-text = 这段文本超过 2,000 字节，链接中放不下，请另行发送。
link-lacks-paste = 粘贴的文本超过 2,000 字节，链接中没有包含，请另行发送。

## Why input was refused.

no-board = 没有给出布局。请逐行输入数码，空格用 0 表示，如 283104765。
too-long = 文本超过了 { $limit } 的上限。
unknown-symbol = 第 { $line } 行第 { $column } 个字符“{ $symbol }”既不是数码也不是空格。
not-a-tile = { $number } 不是 { $size } 棋盘上的数码，数码应为 1 到 { $last }。
tile-twice = { $tile } 出现了两次，而 { $missing } 缺失。
tile-often = { $tile } 出现了 { $times } 次，而 { $missing } 缺失。
the-blank = 空格
two-blanks = 有两个空格，而 { $missing } 缺失。
many-blanks = 有 { $count } 个空格，应当只有一个。
blank-missing = 缺少空格，可能是开头的 0 被电子表格去掉了。请用 0 表示空格。
short-row = 第 { $row } 行太短：只有 { $found } 格，应为 { $expected } 格。空格请用 0 表示。
long-row = 第 { $row } 行太长：有 { $found } 格，应为 { $expected } 格。若其他行有空格，请写成 0。
wrong-count = 共有 { $count } 格，而 3×3 棋盘有 9 格，4×4 棋盘有 16 格。
one-cell = 只有 1 格，而 3×3 棋盘有 9 格。
shape-unknown = { $count } 格可能是 { $shapes }。请每行单独写一行，或用 / 分隔各行。
or = { " " }或{ " " }
size-out-of-range = 这个棋盘是 { $rows }×{ $cols }，但行数和列数都限于 2 到 10。
size-line-disagrees = 尺寸行写的是 { $says }，但棋盘是 { $size }。
sizes-differ = 初始布局是 { $start }，目标布局是 { $goal }，两者大小必须相同。
other-size = 这个布局是 { $found }，而题目是 { $size }。
too-many-boards = 这里的布局多于两个。请给出初始布局，或初始布局和目标布局。
two-goals = 给出了两个不同的目标布局，请只保留一个。
in-goal = 目标布局：{ $problem }
bad-option = “{ $value }”不是 { $name } 的有效取值。请使用 { $expected }。
unknown-option = 没有名为“{ $name }”的选项。
not-a-move = 第 { $place } 步处的“{ $word }”无法识别。请写方向或棋子编号，如 上上左、6 8 2。
case-count = 文件声明有 { $expected } 组数据，但其后的 { $found } 行无法平均分成这么多组。
too-many-cells = 这一行有 { $found } 个单元格，而表头只有 { $expected } 个。含逗号的单元格请加引号。
unreadable = 无法读取 { $file }：{ $cause }
at-line = 第 { $line } 行：{ $problem }
needs-three = 此功能需要每个布局的真实距离，因此只适用于 3×3。
too-few-boards = 对这个目标，深度为 { $depth } 的布局只有 { $boards } 个。
depth-unknown = 未能在限制内求出它的最短解。
no-answers = 没有找到答案所在的列。请每位学生一行，如“小明,上上左下右”。
no-starts = 没有给出初始布局，表中也没有“初始布局”列。
columns-alike = { $names } 这几列都可能是答案，请选择一列（选项名为 column）。
not-a-row = 第 { $line } 行像是棋盘的一行，但无法识别。
not-a-board = 这里像是一个布局，但不是每个棋子恰好出现一次的完整 { $size } 布局。
blank-unclear = 从排版看不出这个布局的空格在哪里。请把空格输出为 0 或 _。
no-path = 没有找到路径。请给出方向（上上左）、移动的棋子（6 8 2）或沿途的每个布局。
only-a-number = 这里只有一个数字，请给出具体的移动。
several-answers = 第 { $first } 行和第 { $second } 行是不同的答案，请只保留一个。
boards-and-moves-differ = 布局和移动序列给出的路径不一致，请只保留一种。
path-and-unsolvable = 这里既给出了路径，又说无解，请只保留一种。
files-not-loaded = 处理文件的组件未能加载。请检查网络后重试。
not-text = 按此编码它不是文本。请指定其他编码（选项名为 encoding，如 utf-16le），或另存为 CSV 或 .xlsx。
bad-workbook = 它不是完好的 .xlsx 工作簿（{ $cause }）。请重新另存为 .xlsx 或 CSV。
several-sheets = 工作表 { $names } 中都有答案。请把要批改的那张另存为单独的文件。
expect-encoding = 编码名称，如 utf-8、gbk、big5 或 windows-1252
too-many-rows = 网页最多检查 { $most } 行，更多请使用 jiugong 命令。
not-a-count = 请输入一个整数。
several-on-a-line = 这里不止一个布局。每行请只写被扩展的那个布局。

expect-depths = 1 到 31 之间的深度，写作 12、6-28 或 6-28/2（间隔为 2）
expect-between = { $least } 到 { $most } 之间的整数
expect-weight = 1 到 100 之间、至多两位小数的数
expect-order = U、D、L、R 四个字母各一次
expect-seconds = 大于 0 的秒数
expect-no-comma = 小数点表示小数，且不加千位逗号
expect-whole-number = 整数
expect-moves = 符合该布局的移动字母
heuristic-unavailable = 启发函数“{ $heuristic }”不适用于 { $size } 棋盘。

## What only the command says.

type-a-board = 请输入布局，然后结束输入（Ctrl-D；Windows 上为 Ctrl-Z 加回车）。
ctrl-c-stops = 仍在搜索。按 Ctrl-C 可停止，并输出目前最好的解。
interrupted = 搜索结束前已停止
column-number = 第 { $number } 列
workbook-too-large = 工作簿最多写入 { $most } 个单元格，请把此表保存为 CSV。
reaches-goal-so-far = 用 { $moves }到达了目标。正在寻找更短的解，按 Ctrl-C 可停止。
saved-as = 已保存为 { $file }。
would-overwrite = 不同于被批改文件的另一个文件
labelled = { $label }：{ $value }
line = 行
metric = 比较指标
    .length = 步数
    .expanded = 扩展节点
    .generated = 生成节点
    .max-open = OPEN 表峰值
    .memory = 内存
    .time = 时间
    .branching = 有效分支因子
length = 步数
expanded = 扩展节点
result = 结果

## What the element shows while it has no engine.

loader =
    .loading = 正在加载
    .again = 重试
    .connection = 九宫加载失败，请检查网络后重试。
    .crash = 九宫遇到错误，已停止运行。你输入的内容都还在。
    .old = 浏览器版本过旧。九宫需要 Chrome 96、Firefox 97、iOS 15.1 或更新的版本。
    .policy = 本页面的安全策略禁止 WebAssembly，需要加上 script-src 'wasm-unsafe-eval'。
    .bundled = jiugong.js 找不到引擎文件。请用 script 标签加载，或导入 jiugong 软件包。
