// Types for the global `Jiugong` and the `<jiugong-puzzle>` element that jiugong.js defines.

declare namespace Jiugong {
  /** Any text that the board reader takes, or cells or rows with 0 for the blank. */
  type Board = string | ArrayLike<number> | readonly (readonly number[])[];

  interface Puzzle {
    start: Board;
    /** By default 1…n with the blank last, or the preset's goal. */
    goal?: Board;
    // The build puts the options here.
    /** Aborting rejects the promise with the signal's reason. */
    signal?: AbortSignal;
  }

  interface Request extends Puzzle {}

  interface Stats {
    expanded: number;
    generated: number;
    stored: number;
    max_open: number;
    max_depth: number;
    peak_bytes: number;
  }

  interface Boards {
    rows: number;
    cols: number;
    start: number[];
    goal: number[];
  }

  interface Solution {
    length: number;
    /** Only with `move_cost: "tile"`. */
    cost?: number;
    moves: string;
    /** Whether the method guarantees a shortest path or, with a `cost`, a cheapest one. */
    optimal: boolean;
  }

  interface Solved extends Boards, Solution {
    status: "solved";
    stats: Stats;
  }

  interface Unsolvable extends Boards {
    status: "unsolvable";
  }

  interface Limit extends Boards, Partial<Solution> {
    status: "limit";
    limit: "time" | "memory" | "stuck" | "depth";
    /** No solution is shorter than this or, with tile costs, cheaper. */
    lower_bound: number;
    /** An algorithm that would not have run out of memory. */
    suggestion?: string;
    stats: Stats;
  }

  interface Refusal {
    status: "error";
    error: { code: string; message: string };
  }

  type Reply = Solved | Unsolvable | Limit | Refusal;

  interface Answer extends Puzzle {
    /** In any notation: `"UULDR"`, `["Up", "Left"]`, tile numbers, or all that a program printed. */
    moves: string | readonly (string | number)[];
  }

  /** `start` and `goal` serve the rows that have none. */
  interface ClassFile extends Puzzle {
    /** A CSV or .xlsx file, or a table as text. */
    moves: Blob | string;
    /** The heading, number or letter of the column to mark. By default its cells decide. */
    column?: string | number;
    /** Of a file, where the guess is wrong. */
    encoding?: string;
  }

  interface Verdict {
    /** `limit`: it solves the puzzle, but the shortest length was not found in time. */
    status: "correct" | "wrong" | "limit";
    legal: boolean;
    reaches_goal: boolean;
    length: number;
    /** Null if there is no solution, or it was not found in time. */
    shortest_length: number | null;
    /** Counted from 1. */
    first_illegal_move: number | null;
    /** The first move that is on no shortest path, counted from 1. */
    first_wasted_move: number | null;
    /** It fails, but would reach the goal with the other value of `letters`. */
    works_exchanged: boolean;
    /** How many shortest solutions there are. Only on 3×3. */
    shortest_paths: number | null;
    message: string;
    read_as:
      | "directions"
      | "tiles"
      | "boards"
      | "boards-reversed"
      | "length"
      | "cost"
      | "unsolvable"
      | "nothing";
    /** The path that was read, as far as it is legal, and at most 4,000 moves of it. */
    moves: string;
    stated_length: number | null;
    /** These three come only with `move_cost: "tile"`, and `status` then speaks of them. */
    cost?: number;
    least_cost?: number | null;
    stated_cost?: number | null;
    /** Samples of the rest of the text. */
    passed_over: string[];
    /** Only if the text has several answers that differ. */
    answers?: (Verdict & { line: number; name: string | null })[];
  }

  interface Marks {
    status: "marked";
    /** The heading of the column that was marked. */
    column: string;
    /** One for each student. */
    rows: ((Verdict | Refusal) & {
      line: number;
      id?: string;
      points: number | null;
      /** Which of the student's `attempts` counted, from 1. */
      attempt: number;
      attempts: number;
      /** The line of another mark under the same id or name. */
      also_on_line: number | null;
    })[];
    message: string;
  }

  /** The method is what the program is meant to be: by default, A* with Manhattan distance. */
  interface Log extends Puzzle {
    /** The boards that it expanded, in order, as it printed them. */
    log: string | readonly Board[];
  }

  interface Counts extends Partial<Puzzle> {
    /** A board and its count on each line, or one count for `start`. */
    counts: string | number;
  }

  interface Diagnosis {
    status: "sound" | "faulty";
    /** Options that give the same log, under the keys of a link. */
    conventions: Record<string, string> | null;
    entries: number;
    repeats: number;
    /** Counted from 1. */
    first_fault: number | null;
    cause: string | null;
    /** The usual mistakes that would give this log too, and a start that shows them. */
    not_ruled_out: string[];
    boards_to_try: string[];
    may_miss_shortest: boolean;
    message: string;
  }

  interface Explanation {
    status: "explained" | "unexplained" | "limit";
    /** The mistake that the counts show, and those that would give them too. */
    cause: string | null;
    not_ruled_out: string[];
    conventions: Record<string, string> | null;
    may_miss_shortest: boolean;
    /** What the program counts. */
    counted: string | null;
    /** How many pairs of conventions and ways of counting fit. */
    fitting: number;
    /** With one count: the share of the numbers near it that would fit too. */
    chance: number | null;
    boards_to_try: string[];
    message: string;
  }

  interface Audit {
    status: "audited";
    goal: number[];
    admissible: boolean;
    /** It is 0 on the goal, and no move lowers it by more than 1. */
    consistent: boolean;
    /** The number of boards, of 181,440. */
    overestimated: number;
    /** Of h, over those boards. */
    mean: number;
    /** The overestimated board that is nearest to the goal, with a shortest path. */
    counterexample: { start: number[]; h: number; distance: number; moves: string } | null;
    /** A move that lowers h by more than 1. */
    inconsistency: { start: number[]; h: number; next: number[]; next_h: number } | null;
    /** By A*, on the fixed set of 20 boards. Null beyond 2,000,000. */
    expanded: number | null;
    message: string;
  }

  /**
   * `"romania"`, `"reopening"` or `"early-goal"`; a graph's text; each node's neighbours, by
   * one-way edges; two-way edges; or an adjacency matrix. Only text can give h.
   */
  type Graph =
    | string
    | { readonly [node: string]: Neighbours }
    | readonly (readonly (string | number | null)[])[];

  /** Costs by name, pairs of a name and a cost, or names whose edges each cost 1. */
  type Neighbours =
    | { readonly [node: string]: number }
    | readonly (string | number | readonly (string | number)[])[]
    | null;

  /** The options that only a puzzle has. With a graph they are refused. */
  type PuzzleOption = "heuristic" | "formula" | "order" | "bound" | "letters" | "move_cost";

  interface GraphRequest extends Omit<Puzzle, "start" | "goal" | "ties" | PuzzleOption> {
    graph: Graph;
    /** A node's name. By default the graph's own start. */
    start?: string | number;
    /** A node's name. By default the graph's own goal. */
    goal?: string | number;
    /** Among equal f, take. By default `name`, which is the same as `board`. */
    ties?: "name" | (Puzzle extends { ties?: infer Ties } ? Ties : never);
  }

  interface GraphEnds {
    start: string;
    goal: string;
    /** Only if the method uses h, and that is missing, set aside or not 0 at the goal. */
    note?: string;
  }

  interface GraphSolved extends GraphEnds {
    status: "solved";
    /** The names, from the start to the goal. */
    path: string[];
    /** The number of edges. */
    length: number;
    cost: number;
    /** Whether the method guarantees a cheapest path, given this graph's costs and h. */
    optimal: boolean;
    least_cost: number;
    stats: Stats;
  }

  interface GraphUnsolvable extends GraphEnds {
    status: "unsolvable";
  }

  interface GraphLimit extends GraphEnds {
    status: "limit";
    limit: Limit["limit"];
    least_cost: number;
    stats: Stats;
  }

  type GraphReply = GraphSolved | GraphUnsolvable | GraphLimit | Refusal;

  interface GraphAudit {
    status: "audited";
    goal: string;
    admissible: boolean;
    /** It is 0 at the goal, and along no edge falls by more than the edge costs. */
    consistent: boolean;
    /** The number of nodes. */
    overestimated: number;
    /** The overestimated node that is nearest to the goal. `distance` is its least cost. */
    counterexample: { start: string; h: number; distance: number } | null;
    /** An edge along which h falls by more than its cost. */
    inconsistency: { start: string; h: number; next: string; next_h: number; cost: number } | null;
    message: string;
  }

  interface Events {
    score: CustomEvent<{
      task: "pick" | "estimate" | "trace";
      correct: number;
      total: number;
      start: number[];
      goal: number[];
    }>;
    solved: CustomEvent<(Solved & { by: "solver" }) | (Omit<Solved, "stats"> & { by: "user" })>;
    move: CustomEvent<{ by: "user" | "solver"; tile: number; letter: string; board: number[] }>;
  }

  type Element = {
    addEventListener<Type extends keyof Events>(
      type: Type,
      listener: (event: Events[Type]) => void,
      options?: boolean | AddEventListenerOptions,
    ): void;
  } & HTMLElement;

  /** A graph fires no `solved` or `move`. */
  interface GraphEvents {
    score: CustomEvent<{
      task: "pick" | "trace";
      correct: number;
      total: number;
      start: string;
      goal: string;
    }>;
  }

  /** An element with the attribute `graph`: `querySelector<Jiugong.GraphElement>(…)`. */
  type GraphElement = {
    addEventListener<Type extends keyof GraphEvents>(
      type: Type,
      listener: (event: GraphEvents[Type]) => void,
      options?: boolean | AddEventListenerOptions,
    ): void;
  } & HTMLElement;

  /** Finds a path in a weighted graph. It fails as it does for a puzzle. */
  function solve(request: GraphRequest, options?: { signal?: AbortSignal }): Promise<GraphReply>;
  /** Bad input gives the `error` reply. It rejects only if aborted, or if the engine fails. */
  function solve(request: Request, options?: { signal?: AbortSignal }): Promise<Reply>;

  /** Any shortest solution is `correct`. It fails as `solve` does. */
  function check(answer: Answer, options?: { signal?: AbortSignal }): Promise<Verdict | Refusal>;
  function check(
    file: ClassFile,
    options?: { signal?: AbortSignal },
  ): Promise<Marks | Verdict | Refusal>;

  /** Tests a graph's h, for its goal. It fails as `solve` does. */
  function audit(
    subject: GraphRequest,
    options?: { signal?: AbortSignal },
  ): Promise<GraphAudit | Refusal>;
  /** Tests a heuristic or a formula on every 3×3 board. It fails as `solve` does. */
  function audit(
    subject: Omit<Puzzle, "start">,
    options?: { signal?: AbortSignal },
  ): Promise<Audit | Refusal>;

  /** It fails as `solve` does. */
  function diagnose(log: Log, options?: { signal?: AbortSignal }): Promise<Diagnosis | Refusal>;
  function diagnose(
    counts: Counts,
    options?: { signal?: AbortSignal },
  ): Promise<Explanation | Refusal>;

  interface Program extends Omit<Puzzle, "start"> {
    /** Python source. */
    program: string;
    /** What it reads, with `{start}` and `{goal}`. By default the usual forms are tried. */
    input?: string;
    /** Replaces the boards that are written in the source. */
    feed_source?: boolean;
    /** Picks the fresh boards. It is random by default. */
    seed?: number;
  }

  interface Grade {
    status: "passed" | "failed" | "not-built" | "unreadable";
    points: number;
    total: number;
    cause: string | null;
    counterexample: {
      start: number[];
      goal: number[];
      shortest_length: number | null;
      /** Only with `move_cost: "tile"`. */
      least_cost?: number;
      output: string;
    } | null;
    message: string;
    parts: { name: string; status: "passed" | "failed" | "not-judged" | "not-run" }[];
    traceback: string | null;
    line: number | null;
  }

  /** Runs a student's program on chosen boards. It fails as `solve` does. */
  function grade(program: Program, options?: { signal?: AbortSignal }): Promise<Grade | Refusal>;
}

interface HTMLElementTagNameMap {
  "jiugong-puzzle": Jiugong.Element;
}
