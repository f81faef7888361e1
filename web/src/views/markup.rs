//! Plain elements. Each `html!` expands to much code, so markup that stands often is made here, once.

use yew::prelude::*;
use yew::virtual_dom::VList;

/// Children that keep their elements, and so their focus, caret and scroll, by their place from the
/// front. Yew matches a plain list from its end, so adding a line there would remake every field
/// above it. A child that comes and goes before others leaves [`nothing`] in its place.
#[inline(never)]
pub fn list(children: Vec<Html>) -> Html {
    let keyed = |(place, child): (usize, Html)| {
        VList::with_children(vec![child], Some(place.into())).into()
    };
    VList::with_children(children.into_iter().enumerate().map(keyed).collect(), None).into()
}

/// An element with a class and children. One shared copy of this is smaller than `html!` at each use.
#[inline(never)]
pub fn tag(name: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    element(name, class, list(children))
}

#[inline(never)]
fn element(name: &'static str, class: &'static str, content: Html) -> Html {
    let class = (!class.is_empty()).then_some(class);
    html! { <@{name} {class}>{ content }</@> }
}

/// A `class` attribute, of the names that are paired with `true`.
pub fn classes(names: &[(bool, &str)]) -> String {
    names.iter().filter(|it| it.0).map(|it| it.1).collect::<Vec<_>>().join(" ")
}

pub fn div(class: &'static str, children: Vec<Html>) -> Html {
    tag("div", class, children)
}

/// An element that holds only text.
#[inline(never)]
pub fn text(name: &'static str, class: &'static str, text: &str) -> Html {
    element(name, class, text.into())
}

pub fn heading(words: &str) -> Html {
    text("h2", "", words)
}

pub fn paragraph(words: &str) -> Html {
    text("p", "", words)
}

pub fn problem_line(words: &str) -> Html {
    text("p", "problem", words)
}

pub fn reason_line(words: &str) -> Html {
    text("p", "reason", words)
}

/// A paragraph in small, faint type.
pub fn detail(words: &str) -> Html {
    text("p", "detail", words)
}

/// Markup that `jiugong_words::figure` made from boards and numbers. Never pass it a user's text.
#[inline(never)]
pub fn drawing(svg: impl Into<AttrValue>) -> Html {
    Html::from_html_unchecked(svg.into())
}

pub fn nothing() -> Html {
    Html::default()
}

/// What `draw` gives, or [`nothing`] to hold its place.
pub fn when(is_shown: bool, draw: impl FnOnce() -> Html) -> Html {
    if is_shown { draw() } else { nothing() }
}

pub fn labelled(label: &str, control: Html) -> Html {
    tag("label", "labelled", vec![text("span", "label", label), control])
}

/// A labelled field in which Enter may send a message.
pub fn labelled_with_enter(
    label: &str,
    field: Html,
    onkeydown: Option<Callback<KeyboardEvent>>,
) -> Html {
    html! { <label class="labelled" {onkeydown}>{ text("span", "label", label) }{ field }</label> }
}

/// It takes the focus, so that the keyboard can scroll it.
pub fn scroll_box(class: &'static str, label: &str, content: Html) -> Html {
    html! { <div {class} role="group" tabindex="0" aria-label={label.to_owned()}>{ content }</div> }
}

/// Text to select and copy.
pub fn copyable(label: &str, text: &str, rows: usize) -> Html {
    html! {
        <textarea class="copyable" readonly=true aria-label={label.to_owned()} rows={rows.to_string()} value={text.to_owned()} />
    }
}

pub fn disclosure(summary: &str, content: Vec<Html>) -> Html {
    tag("details", "", vec![text("summary", "", summary), div("disclosed", content)])
}

/// A region that screen readers read out when it changes. It must be there before it has words.
#[inline(never)]
fn live_region(
    name: &'static str,
    class: &'static str,
    role: Option<&'static str>,
    content: Html,
) -> Html {
    let (class, live) = ((!class.is_empty()).then_some(class), role.is_none().then_some("polite"));
    html! { <@{name} {class} {role} aria-live={live}>{ content }</@> }
}

/// How things stand. Screen readers read all of it when it changes.
pub fn status(class: &'static str, children: Vec<Html>) -> Html {
    live_region("div", class, Some("status"), list(children))
}

pub fn status_line(class: &'static str, words: &str) -> Html {
    live_region("p", class, Some("status"), words.into())
}

/// Screen readers read what changes in it, once they have finished speaking.
pub fn polite(class: &'static str, children: Vec<Html>) -> Html {
    live_region("div", class, None, list(children))
}

pub fn polite_text(name: &'static str, class: &'static str, words: &str) -> Html {
    live_region(name, class, None, words.into())
}

/// Screen readers break off to read it.
pub fn alert_line(class: &'static str, words: &str) -> Html {
    live_region("p", class, Some("alert"), words.into())
}

/// An alert in a box, with any button that deals with it.
pub fn notice(words: Html, button: Html) -> Html {
    live_region("div", "notice", Some("alert"), list(vec![words, button]))
}

/// Screen readers give its label on the way in.
#[inline(never)]
pub fn group(class: &'static str, label: &str, children: Vec<Html>) -> Html {
    html! { <div {class} role="group" aria-label={label.to_owned()}>{ list(children) }</div> }
}

/// With a style of its own, for a size that no style sheet can know.
#[inline(never)]
pub fn styled_div(class: &'static str, style: String, children: Vec<Html>) -> Html {
    let class = (!class.is_empty()).then_some(class);
    html! { <div {class} {style}>{ list(children) }</div> }
}

#[inline(never)]
pub fn link_to_new_tab(class: &'static str, href: &str, words: &str) -> Html {
    html! { <a {class} href={href.to_owned()} target="_blank" rel="noopener">{ words }</a> }
}

pub fn verdict_line(is_good: bool, words: &str) -> Html {
    text("p", if is_good { "headline good" } else { "headline bad" }, words)
}

pub fn bullets(lines: &[String]) -> Html {
    tag("ul", "bullets", lines.iter().map(|line| text("li", "", line)).collect())
}

/// A class's common mistakes, if it has any.
pub fn mistakes(title: &str, items: Vec<Html>) -> Html {
    when(!items.is_empty(), || div("mistakes", vec![heading(title), tag("ol", "", items)]))
}
