//! Buttons, fields, menus and dialogs: the small parts that send messages.
//!
//! Each takes a view's own kind of message. The generic functions only convert that, and leave the
//! markup to one that is compiled once.

use jiugong_app::Msg;
use jiugong_app::page::Clipboard;
use jiugong_words::labels::Labelled;
use jiugong_words::texts;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::Ui;
use super::icons::{self, icon};
use super::markup::*;

/// Makes a message from the value of a field or a menu.
pub trait OnValue: 'static {
    fn with(&self, value: String) -> Msg;
}

impl<M: Into<Msg>, F: Fn(String) -> M + 'static> OnValue for F {
    fn with(&self, value: String) -> Msg {
        self(value).into()
    }
}

/// The value of the field, menu or slider that an event came from.
fn value_of(event: &Event) -> String {
    // These elements all have a `value`, so one type serves for reading it.
    event.target_unchecked_into::<HtmlInputElement>().value()
}

/// Whether a key is Enter, and not one that ends a word of an input method. Safari reports that one
/// after the composition, with this key code.
pub fn is_enter(event: &KeyboardEvent) -> bool {
    const INPUT_METHOD: u32 = 229;
    event.key() == "Enter" && !event.is_composing() && event.key_code() != INPUT_METHOD
}

pub type Choices = Vec<(String, String)>;

/// The names and labels of these values.
pub fn choices<T: Labelled>(ui: &Ui, values: &[T]) -> Choices {
    values.iter().map(|value| (value.name().into(), value.label(ui.lang).into())).collect()
}

pub fn numbers(range: std::ops::RangeInclusive<u32>) -> Choices {
    range.map(|number| (number.to_string(), number.to_string())).collect()
}

pub fn choice_class(is_marked_right: bool, is_marked_wrong: bool) -> &'static str {
    if is_marked_right {
        "choice right"
    } else if is_marked_wrong {
        "choice wrong"
    } else {
        "choice"
    }
}

/// A button. Without a message it is shown as unavailable but keeps the focus, which a disabled
/// button would drop in the middle of stepping by keyboard.
pub struct Button<'a> {
    class: &'static str,
    content: Vec<Html>,
    msg: Option<Msg>,
    label: Option<&'a str>,
    pressed: Option<bool>,
    expanded: Option<bool>,
}

impl<'a> Button<'a> {
    pub fn new(class: &'static str, content: Vec<Html>, msg: Option<impl Into<Msg>>) -> Self {
        let msg = msg.map(Into::into);
        Self { class, content, msg, label: None, pressed: None, expanded: None }
    }

    /// Names it, where the content is not enough.
    pub fn label(self, label: &'a str) -> Self {
        Self { label: Some(label), ..self }
    }

    pub fn pressed(self, is_pressed: bool) -> Self {
        Self { pressed: Some(is_pressed), ..self }
    }

    /// For a button that shows and hides something.
    pub fn expanded(self, is_open: bool) -> Self {
        Self { expanded: Some(is_open), ..self }
    }

    #[inline(never)]
    pub fn draw(self, ui: &Ui) -> Html {
        let state = |is_on| if is_on { "true" } else { "false" };
        let label = self.label.map(|label| AttrValue::from(label.to_owned()));
        html! {
            <button
                type="button"
                class={self.class}
                aria-label={label.clone()}
                title={label}
                aria-pressed={self.pressed.map(state)}
                aria-expanded={self.expanded.map(state)}
                aria-disabled={self.msg.is_none().then_some("true")}
                onclick={self.msg.map(|msg| ui.click(msg))}
            >{ self.content }</button>
        }
    }
}

impl Ui<'_> {
    pub fn click(&self, msg: impl Into<Msg>) -> Callback<MouseEvent> {
        self.on_click(msg.into())
    }

    #[inline(never)]
    fn on_click(&self, msg: Msg) -> Callback<MouseEvent> {
        self.send.reform(move |_| msg.clone())
    }

    pub fn input(&self, msg: impl OnValue) -> Callback<InputEvent> {
        self.on_input(Box::new(msg))
    }

    #[inline(never)]
    fn on_input(&self, msg: Box<dyn OnValue>) -> Callback<InputEvent> {
        self.send.reform(move |event: InputEvent| msg.with(value_of(&event)))
    }

    /// Sends a message made from an attribute of the shape that was clicked.
    pub fn click_on_shape(
        &self,
        attribute: &'static str,
        make: impl Fn(&str) -> Option<Msg> + 'static,
    ) -> Callback<MouseEvent> {
        let send = self.send.clone();
        Callback::from(move |event: MouseEvent| {
            let shape = event.target_unchecked_into::<Element>().closest(&format!("[{attribute}]"));
            let value = shape.ok().flatten().and_then(|shape| shape.get_attribute(attribute));
            if let Some(made) = value.and_then(|value| make(&value)) {
                send.emit(made);
            }
        })
    }

    pub fn enter(&self, msg: impl Into<Msg>) -> Callback<KeyboardEvent> {
        let msg = msg.into();
        let send = self.send.clone();
        Callback::from(move |event: KeyboardEvent| {
            if is_enter(&event) && !event.repeat() {
                send.emit(msg.clone());
            }
        })
    }

    pub fn chip(&self, label: &str, msg: impl Into<Msg>) -> Html {
        self.button("chip", label, msg)
    }

    pub fn button(&self, class: &'static str, label: &str, msg: impl Into<Msg>) -> Html {
        self.text_button(class, label, Some(msg.into()))
    }

    pub fn optional_button(
        &self,
        class: &'static str,
        label: &str,
        msg: Option<impl Into<Msg>>,
    ) -> Html {
        self.text_button(class, label, msg.map(Into::into))
    }

    #[inline(never)]
    fn text_button(&self, class: &'static str, label: &str, msg: Option<Msg>) -> Html {
        Button::new(class, vec![label.into()], msg).draw(self)
    }

    pub fn icon_button(
        &self,
        outline: &'static str,
        label: &str,
        msg: Option<impl Into<Msg>>,
    ) -> Html {
        Button::new("icon-button", vec![icon(outline)], msg).label(label).draw(self)
    }

    /// It has a box, which is ticked while it is on.
    pub fn toggle(&self, label: &str, is_on: bool, msg: impl Into<Msg>) -> Html {
        Button::new("chip toggle", vec![label.into()], Some(msg)).pressed(is_on).draw(self)
    }

    /// One for each value, of which those that are chosen are on.
    pub fn toggles<T: Labelled, M: Into<Msg>>(
        &self,
        offered: &[T],
        chosen: &[T],
        msg: fn(T) -> M,
    ) -> Vec<Html> {
        let toggle = |&it: &T| self.toggle(it.label(self.lang), chosen.contains(&it), msg(it));
        offered.iter().map(toggle).collect()
    }

    /// One of several, of which only one is on. It has a ring.
    pub fn alternative(&self, label: &str, is_on: bool, msg: impl Into<Msg>) -> Html {
        Button::new("chip alternative", vec![label.into()], Some(msg)).pressed(is_on).draw(self)
    }

    pub fn play_button(&self, is_playing: bool, msg: impl Into<Msg>) -> Html {
        let outline = if is_playing { icons::PAUSE } else { icons::PLAY };
        let label = if is_playing { self.lang.pause() } else { self.lang.play() };
        Button::new("icon-button play-or-pause", vec![icon(outline)], Some(msg))
            .label(label)
            .draw(self)
    }

    /// Each tab's label, whether it is selected, and its message. The host adds the arrow keys.
    pub fn tabs(
        &self,
        class: &'static str,
        label: &'static str,
        tabs: Vec<(&'static str, bool, Msg)>,
    ) -> Html {
        let tab = |(label, is_selected, msg): (&str, bool, Msg)| {
            html! { <button
                type="button" role="tab" aria-selected={is_selected.to_string()}
                tabindex={if is_selected { "0" } else { "-1" }} onclick={self.click(msg)}
            >{ label }</button> }
        };
        html! { <div {class} role="tablist" aria-label={label}>{ list(tabs.into_iter().map(tab).collect()) }</div> }
    }

    /// A field of one line. `mode` picks a phone's keyboard.
    pub fn line_field(
        &self,
        label: &str,
        mode: &'static str,
        value: String,
        is_wrong: bool,
        msg: impl OnValue,
    ) -> Html {
        self.text_input(label, mode, value, is_wrong, Box::new(msg))
    }

    #[inline(never)]
    fn text_input(
        &self,
        label: &str,
        mode: &'static str,
        value: String,
        is_wrong: bool,
        msg: Box<dyn OnValue>,
    ) -> Html {
        html! {
            <input
                type="text"
                inputmode={mode}
                autocomplete="off"
                aria-label={label.to_owned()}
                placeholder={(mode == "text").then(|| label.to_owned())}
                aria-invalid={is_wrong.then_some("true")}
                oninput={self.on_input(msg)}
                {value}
            />
        }
    }

    /// In an embedded page, the card is folded away behind a disclosure.
    pub fn setup_card(&self, content: Vec<Html>) -> Html {
        let card = div("card", content);
        if self.app.page.is_embedded {
            disclosure(self.lang.change_puzzle(), vec![card])
        } else {
            card
        }
    }

    pub fn labelled_menu(
        &self,
        label: &str,
        choices: Choices,
        chosen: &str,
        msg: impl OnValue,
    ) -> Html {
        labelled(label, self.menu(label, choices, chosen, msg))
    }

    /// A menu with no label on screen.
    pub fn menu(&self, label: &str, choices: Choices, chosen: &str, msg: impl OnValue) -> Html {
        self.select(label, choices, chosen, Box::new(msg))
    }

    /// The host selects the choice in `data-chosen`: Yew could do so only by remaking the options,
    /// under the user's keys.
    #[inline(never)]
    fn select(&self, label: &str, choices: Choices, chosen: &str, msg: Box<dyn OnValue>) -> Html {
        let onchange = self.send.reform(move |event: Event| msg.with(value_of(&event)));
        let option =
            |(value, label): (String, String)| html! { <option {value}>{ label }</option> };
        html! {
            <select aria-label={label.to_owned()} data-chosen={chosen.to_owned()} {onchange}>
                { list(choices.into_iter().map(option).collect()) }
            </select>
        }
    }

    #[inline(never)]
    pub fn slider(&self, label: &str, value: usize, last: usize, msg: fn(usize) -> Msg) -> Html {
        let oninput = self.input(move |value: String| msg(value.parse().unwrap_or(0)));
        html! {
            <input
                type="range"
                aria-label={label.to_owned()}
                aria-valuetext={self.lang.say(texts::StepOf { step: value, last })}
                min="0"
                max={last.to_string()}
                value={value.to_string()}
                {oninput}
            />
        }
    }

    /// The host opens any dialog that is drawn, and closes it at its button.
    pub fn dialog(&self, title: &str, close: Msg, content: Vec<Html>) -> Html {
        let button = text("button", "quiet close-dialog", self.lang.close());
        let head = div("dialog-head", vec![heading(title), button]);
        let onclose = self.send.reform(move |_: Event| close.clone());
        html! { <dialog aria-label={title.to_owned()} {onclose}>{ head }{ list(content) }{ self.toast() }</dialog> }
    }

    /// Says that text was copied. A dialog covers the page, so each dialog has a toast of its own.
    pub fn toast(&self) -> Html {
        let is_shown = self.app.page.clipboard == Clipboard::Copied;
        polite("", vec![when(is_shown, || text("p", "toast", self.lang.copied()))])
    }
}
