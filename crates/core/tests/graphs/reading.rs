use jiugong_core::graph::Graph;
use jiugong_core::graph::editing::Edit;
use jiugong_core::number::figure;
use jiugong_core::read::graph::graph;
use jiugong_words::Lang;
use jiugong_words::refusal::message;
use proptest::prelude::*;

use super::request;

/// Each edge, and then each h that is not 0.
fn read(text: &str) -> String {
    if let Err(refusal) = Graph::read(text) {
        return message(&refusal, Lang::En);
    }
    let request = request(text, "");
    let graph = request.graph();
    let edges = graph.edges().map(|it| {
        let way = if it.is_one_way { ">" } else { "-" };
        format!("{}{way}{} {}", graph.name(it.from), graph.name(it.to), figure(it.cost))
    });
    let estimates = graph.vertices().filter(|&it| request.h(it) > 0.0);
    let estimates = estimates.map(|it| format!("h {} {}", graph.name(it), figure(request.h(it))));
    edges.chain(estimates).collect::<Vec<_>>().join("; ")
}

#[test]
fn edges_as_people_write_them() {
    for text in [
        "A B 3\nB -> C 1.5\nh(A) = 4",
        "A,B,3\r\nB->C,1.5\r\nh(A)=4\r\n",
        "\u{feff}A\tB\t3\n\n\t\t\nB → C\t1,5\nH(a)\t4",
        "My roads\nfrom;to;cost\nA;B;3;;\nB -> C;1,5\n;;\n\"h(A) = 4\";;",
        "Roads of 2027\nFrom,To,Weight\n\"A\",\"B\",\"3\"\nC <- B, 3/2\nh[A]: 4, h(B) = 0",
        "# a note\nA - B: 3 # another\nB --> C = 15e-1\nh（A）＝４",
        "Graph\nA，B，３\nB->C 1.50\nh(A) 4\nEND OF INPUT",
        "| from | to | cost |\n|---|---|---|\n| A | B | 3 |\n| B -> C | 1.5 |\nh(A) = 4",
        "(A, B, 3),\nB A 3\nA-B 7\nB -> C 1.5\nh(A) = 4\nh(A) = 4.0",
        "graph = {\n 'A': {'B': 3},  # first\n 'B': {'A': 3, 'C': 1.5},\n 'C': {},\n}\nh = {'A': 4, 'B': 0}",
        "import heapq\nG = {'A': [('B', 3)], 'B': [('A', 3), ('C', 1.5)], 'C': None}\ndef h(n):\n    H_dist = {'A': 4}\n    return H_dist[n]\ng = {start: 0}",
        r#"{"A": [[3, "B"]], "B": [[3, "A"], [1.5, "C"]]}
h(A) = 4"#,
        "dict(A=dict(B=3), B=dict(A=3, C=1.5))\nheuristic = dict(A=4)",
        "cost = {('A', 'B'): 3, ('B', 'A'): 3, ('B', 'C'): 1.5}\nsld = {'A': 4}",
        "names = ['A', 'B', 'C']\nm = [[0, 3, INF],\n [3, 0, 1.5],\n [float('inf'), math.inf, 0]]\nh = [4, 0, 0]",
        ",A,B,C\nA,0,3,\nB,3,0,1.5\nC,,,0\nh(A) = 4",
        "A B C\n0 3 0\n3 0 1.5\n0 0 0\nh(A) = 4",
        "Matrix\n  A B C\nA - 3 ∞\nB 3 - 1.5\nC ∞ ∞ -\nh(A) = 4",
    ] {
        assert_eq!(read(text), "A-B 3; B>C 1.5; h A 4", "{text}");
    }
}

#[test]
fn other_forms() {
    for (text, expected) in [
        ("A B\nB -> C", "A-B 1; B>C 1"),
        ("{'A': ['B', 'C'], 'B': {'A'}}", "A-B 1; A>C 1"),
        ("[('A', 'B', 2), ('B', 'C', 0)]", "A-B 2; B-C 0"),
        ("m = UndirectedGraph(dict(A=dict(B=2)))\nm.locations = dict(A=(1, 2), B=(3, 4))", "A-B 2"),
        ("0 1 4\n1 2 3\n0 2 9", "0-1 4; 0-2 9; 1-2 3"),
        ("3 2\n1 2 4\n2 3 5", "1-2 4; 2-3 5"),
        ("0 1 4\n1 0 3\n4 3 0", "0-1 1; 0-2 4; 1-2 3"),
        ("0 1 0 4\n1 0 2 0\n0 2 0 3\n4 0 3 0", "0-1 1; 0-3 4; 1-2 2; 2-3 3"),
        ("0 1 2 3\n1 0 0 0\n2 0 0 0\n3 0 0 0", "0-1 1; 0-2 2; 0-3 3"),
        (",1,2,3\n1,0,5,0\n2,5,0,7\n3,0,7,0", "1-2 5; 2-3 7"),
        ("  0 1 2\n0 0 5 0\n1 5 0 7\n2 0 7 0", "0-1 5; 1-2 7"),
        (",0,1\n0,0,5\n1,5,0", "0-1 5"),
        ("A B 1,5\nB -> C 0,5\nC->D 2,5", "A-B 1.5; B>C 0.5; C>D 2.5"),
        ("Room 1,Room 2,5", "Room 1-Room 2 5"),
        ("A \"a\" 1", "A-a 1"),
        ("{'A': {'a': 1}}", "A>a 1"),
        ("Weight,Target,Id,Source\n3,B,7,A\n4,C,8,B", "A-B 3; B-C 4"),
        ("距离,甲,乙\n3,A,B", "A-B 3"),
        ("```\n,A,B,\nA,0,2,\nB,2,0,\n```", "A-B 2"),
        ("  A C B\nA 0 9 1\nB 1 0 0\nC 9 0 0", "A-B 1; A-C 9"),
        ("3 2\n5 6\n6 7", "5-6 1; 6-7 1"),
        ("1 2\n2 3\n3 4", "1-2 1; 2-3 1; 3-4 1"),
        (
            "From\tTo\tCost\nS\tNew York\t2\n\t\t\nNode\th\t\nS\t1,5\t\nNew York\t1\t",
            "New York-S 2; h New York 1; h S 1.5",
        ),
        ("City,Heuristic\nS,3\n\nS,A,4", "A-S 4; h S 3"),
        ("{'S': {'A': {'weight': 3}}}", "S>A 3"),
        ("int g[2][2] = {{0, 5}, {0, 0}};", "0>1 5"),
        ("0 0 inf\ninf 0 2\ninf inf 0", "0>1 0; 1>2 2"),
        (
            "北京 天津 120\n天津，石 家庄，300\nh(石 家庄) = 9",
            "北京-天津 120; 天津-石 家庄 300; h 石 家庄 9",
        ),
        (
            "New York -> Los Angeles 5\nLos Angeles Boston 2",
            "Boston-Los Angeles 2; New York>Los Angeles 5",
        ),
        ("Sibiu Rimnicu Vilcea 80\nArad Sibiu 140", "Arad-Sibiu 140; Rimnicu Vilcea-Sibiu 80"),
        ("Cluj-Napoca O'Hare 1\nC# \"a, b\" 2", "C#-a, b 2; Cluj-Napoca-O'Hare 1"),
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
}

#[test]
fn a_fault_is_told_with_its_line() {
    for (text, expected) in [
        ("A B 3\n\nB C -2", "Line 3: -2 is negative"),
        ("A B 3\nh(A) = -1", "Line 2: -1 is negative"),
        ("{'A': {'B': 1},\n'B': {'C': -1}}", "Line 2: -1 is negative"),
        ("0 1\n-1 0", "Line 2: -1 is negative"),
        ("A B 3\nh(Z) = 1", "Line 2: The graph has no node called “Z”"),
        ("g = {'A': {'B': 1}}\nh = {'A': 1,\n'Q': 2}", "Line 3: The graph has no node called “Q”"),
        ("A B 3\nB C", "Line 2: “B C” has no cost"),
        ("S A\nA B 3", "Line 1: “S A” has no cost"),
        ("A B 3\nB C three", "Line 2: “B C three” is not an edge"),
        ("A B 3\nB C nan", "Line 2: “B C nan” is not an edge"),
        ("A B 3\nA B 3 4", "Line 2: In “A B 3 4”, it is unclear"),
        ("New York Los Angeles 5", "Line 1: In “New York Los Angeles 5”, it is unclear"),
        ("A B 3\nh(A) = 1\nh(A) = 2", "Line 3: “A” has another h"),
        ("A B 3\nh(A) = far", "Line 2: “far” is not a number"),
        ("A B 1e300", "Line 1: 1e300 is above the limit"),
        ("{'A': {'B': 1}\n'B': {'C': 2}}", "Line 2: The dictionary cannot be read"),
        ("a = {'A': {'B': 1}}\nb = {'A': {'B': 1, 'C': 2}}", "Line 2: A second graph"),
        ("0 1 2 3\n1 0 2 3", "Line 1: This looks like an adjacency matrix"),
        (" \n# nothing", "The graph has no edge"),
        ("A Rome 1\nRome. B 2", "Line 2: “Rome.” differs from an earlier name only"),
        ("S A 3\nA G 4\nS G 10 cost\nG B 1", "Line 3: “S G 10 cost” is not an edge"),
        (
            "Peru Cuba 3\nCuba, San Jose Costa Rica\nPeru Chile 1",
            "Line 2: “Cuba, San Jose Costa Rica” is not",
        ),
        ("romnia", "The graph has no edge"),
        ("{}", "The graph has no edge"),
        ("A B 3 km\nB C 4", "Line 1: “A B 3 km” is not an edge"),
        ("X Y two\nB C 4", "Line 1: “X Y two” is not an edge"),
        ("A B 1,000", "Line 1: “A B 1,000” is not an edge"),
        ("Arad Sibiu 1\narad Zerind 2", "Line 2: “arad” differs from an earlier name only"),
    ] {
        assert!(read(text).starts_with(expected), "{text}: {}", read(text));
    }
}

#[test]
fn a_layout_keeps_what_is_pinned_and_parts_the_rest() {
    let romania = Graph::read("romania").unwrap();
    let text = romania.edited(Edit::Arrange, "en").unwrap() + "at(Arad) = 7 -9";
    let places = Graph::read(&text).unwrap().places().to_vec();
    assert_eq!(places[0], (7, -9));
    for (at, a) in places.iter().enumerate() {
        assert!(
            places[..at].iter().all(|b| (a.0 - b.0).abs().max((a.1 - b.1).abs()) > 50),
            "{places:?}"
        );
    }
}

#[test]
fn an_edge_above_a_lone_vertex_is_no_line_of_counts() {
    assert_eq!(read("0 1 1\nA"), "0-1 1");
}

proptest! {
    #![proptest_config(crate::common::seeded(2000))]

    #[test]
    fn no_text_panics_and_what_is_read_is_written_back(
        words in prop::collection::vec(prop::sample::select(&[
            "A", "B", "中", "h", "at", "(", ")", "[", "]", "{", "}", "'", "\"", "“", ",", ";", ":", "=", "->", "-", "#",
            " ", " ", "\t", "\n", "\n", "0", "1", "2.5", "1/3", "e9", "inf", "dict", "start", "A B 1\n", "0 1\n",
        ][..]), 0..24)
    ) {
        if let Ok(graph) = Graph::read(&words.concat()) {
            graph.places();
            prop_assert_eq!(read(&graph.edited(Edit::Arrange, "en").unwrap()), read(graph.text()));
        }
    }

    #[test]
    fn any_name_is_kept_whole_or_refused(name in "[a-c<>&'\"“”‘’#,;=()中 -]{1,6}") {
        let renamed = Graph::read("P Q 1\nh(P) = 2").unwrap().edited(Edit::Rename(0, name.clone()), "en");
        if let Ok(text) = renamed {
            let listing = graph(&text).unwrap();
            prop_assert_eq!((listing.vertices.len(), listing.edges.len()), (2, 1));
            prop_assert!(listing.vertices.iter().any(|it| it.name == name.trim() && it.h.is_some()));
        }
    }
}
