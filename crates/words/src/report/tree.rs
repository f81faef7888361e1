//! The search tree: on the report's pages, and in one picture.

use jiugong_core::lab::Lab;
use jiugong_core::number::sort;
use jiugong_core::problem::AnyRequest;
use jiugong_core::trace::write_up::{Excerpt, WriteUp};
use jiugong_core::trace::{Branch, Standing};

use super::{Captions, program};
use crate::document::Block;
use crate::evaluation::Priority;
use crate::figure::{self, Drawing, TreeOptions, pages};
use crate::language::{Lang, texts};
use crate::method::search_in_words;
use crate::naming::node_name;
use crate::search::narration::listed;

/// Each tree, with what it is.
fn trees(excerpt: &Excerpt, lang: Lang) -> Vec<(&[Branch], String)> {
    let mut trees: Vec<(&[Branch], String)> = Vec::new();
    for tree in &excerpt.trees {
        let what =
            tree.bound.map(|bound| lang.lab_tree_for_bound(jiugong_core::number::figure(bound)));
        trees.push((&tree.branches, what.unwrap_or(lang.lab_the_tree().into())));
    }
    if !excerpt.is_whole
        && let Some((_, tree)) = trees.last_mut()
    {
        *tree = lang.say(texts::FigureOfFirstSteps { tree: &*tree, step: excerpt.steps });
    }
    trees
}

fn size_of_whole(excerpt: &Excerpt, lang: Lang) -> String {
    let mut names: Vec<_> =
        excerpt.trees.iter().flat_map(|it| &it.branches).map(|it| it.node.name).collect();
    sort(&mut names);
    names.dedup();
    lang.tree_is_whole(names.len())
}

fn key(excerpt: &Excerpt, request: &AnyRequest, lang: Lang) -> String {
    let figures = Priority::of(&request.method().options()).legend(request.is_weighted(), lang);
    let mut branches = excerpt.trees.iter().flat_map(|it| &it.branches);
    if branches.any(|it| it.node.standing == Standing::Dropped) {
        lang.tree_key(figures)
    } else {
        lang.tree_key_none_dropped(figures)
    }
}

pub fn blocks(lab: &Lab, captions: &mut Captions) -> Vec<Block> {
    let (lang, excerpt) = (captions.lang, &lab.write_up.in_report);
    let request = &lab.write_up.sheet.request;
    let (mut figures, mut is_split) = (Vec::new(), false);
    for (tree, what) in trees(excerpt, lang) {
        let first = captions.figures + 1;
        for (at, page) in pages::split(tree, request, lang).into_iter().enumerate() {
            let sequels: Vec<_> =
                page.sequels.iter().map(|&(branch, page)| (branch, first + page)).collect();
            let look = TreeOptions { sequels: &sequels, ..TreeOptions::default() };
            let roots = page.branches.iter().filter(|it| it.parent.is_none());
            let names: Vec<_> = roots.map(|it| node_name(it.node.name, request, lang)).collect();
            let what = if at == 0 {
                what.clone()
            } else {
                lang.say(texts::FigureGoesOn { what: &what, names: listed(&names, lang) })
            };
            let drawing = figure::tree(&page.branches, request, &look, lang).drawing();
            figures.push(captions.figure(drawing, &what));
            is_split |= !sequels.is_empty();
        }
    }
    let mut said = vec![if excerpt.is_whole {
        size_of_whole(excerpt, lang)
    } else {
        lang.lab_tree_opens(excerpt.steps)
    }];
    said.extend(is_split.then(|| lang.tree_is_split().into()));
    said.push(key(excerpt, request, lang));
    let texts =
        [program::origin_of_steps(lab, lang), said].map(|it| Block::Text(lang.paragraph(&it)));
    texts.into_iter().chain(figures).collect()
}

/// Not split, for a file of its own. Several trees stand one beneath another.
pub fn in_one_picture(facts: &WriteUp, lang: Lang) -> Drawing {
    let (request, excerpt) = (&facts.sheet.request, &facts.in_picture);
    let mut trees = trees(excerpt, lang);
    trees.extend(facts.last_path.as_deref().map(|it| (it, lang.figure_of_last_path().into())));
    let scope = if excerpt.is_whole {
        size_of_whole(excerpt, lang)
    } else {
        let generated = facts.outcome.counts.generated;
        lang.say(texts::TreeIsSummarised { generated, steps: excerpt.steps })
    };
    let mut all = Drawing::default();
    for (tree, what) in &trees {
        let one = figure::tree(tree, request, &TreeOptions::default(), lang).drawing();
        let one = if trees.len() > 1 { one.with_caption(what) } else { one };
        all.shapes += &format!(r#"<g transform="translate(0 {})">{}</g>"#, all.height, one.shapes);
        (all.width, all.height) = (all.width.max(one.width), all.height + one.height);
    }
    all.with_caption(&lang.paragraph(&[search_in_words(request, lang), scope]))
}
