//! Chromium as a phone, driven through `chromedriver`, which must be on the `PATH`.

use std::{fs, path::Path, process::Stdio};

use fanorona_bot::rules::{Chain, Color, Point, Position, Turn};
use fantoccini::{
    Client, ClientBuilder, Locator,
    actions::{InputSource, KeyAction, KeyActions, MOUSE_BUTTON_LEFT, MouseActions, PointerAction},
    elements::Element,
};
use hyper_util::client::legacy::connect::HttpConnector;
use rustix::process::{Pid, Signal, geteuid, kill_process_group};
use serde_json::{Value, json};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};
use url::Url;

use crate::timing::{ANALYSIS_PATIENCE, eventually, eventually_within};

pub struct Browser {
    client: Client,
    driver: Child,
    _profile: tempfile::TempDir,
}

impl Drop for Browser {
    fn drop(&mut self) {
        let group = self.driver.id().and_then(|id| Pid::from_raw(id as i32));
        kill_process_group(group.unwrap(), Signal::KILL).ok();
    }
}

impl Browser {
    pub async fn open(link: &Url) -> Self {
        let profile = tempfile::tempdir().unwrap();
        let mut command = Command::new("chromedriver");
        command
            .arg("--port=0")
            .env("TMPDIR", profile.path())
            .stdout(Stdio::piped())
            .process_group(0);
        let mut driver = command.spawn().unwrap();
        let mut output = BufReader::new(driver.stdout.as_mut().unwrap()).lines();
        let port = loop {
            let printed = output.next_line().await.unwrap().unwrap();
            if let Some((_, port)) = printed.split_once("successfully on port ") {
                break port.trim_end_matches('.').to_owned();
            }
        };

        let mut flags = vec![
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--disable-component-update",
            "--disable-dev-shm-usage",
        ];
        if geteuid().is_root() {
            flags.push("--no-sandbox");
        }
        let phone = json!({ "deviceMetrics": { "width": 360, "height": 640, "touch": false } });
        let options = json!({ "args": flags, "mobileEmulation": phone });
        let client = ClientBuilder::new(HttpConnector::new())
            .capabilities(
                [("goog:chromeOptions".to_owned(), options)]
                    .into_iter()
                    .collect(),
            )
            .connect(&format!("http://127.0.0.1:{port}"))
            .await
            .unwrap();
        client.goto(link.as_str()).await.unwrap();
        Self {
            client,
            driver,
            _profile: profile,
        }
    }

    pub async fn evaluate(&self, expression: &str) -> Value {
        self.client
            .execute(&format!("return {expression}"), Vec::new())
            .await
            .unwrap()
    }

    pub async fn text(&self) -> String {
        self.evaluate("document.body.innerText")
            .await
            .as_str()
            .unwrap()
            .to_owned()
    }

    pub async fn reads(&self, text: &str) {
        eventually_within(ANALYSIS_PATIENCE, text, async || {
            self.text().await.contains(text)
        })
        .await;
    }

    pub async fn has(&self, selector: &str) {
        eventually(selector, async || self.count(selector).await > 0).await;
    }

    pub async fn count(&self, selector: &str) -> usize {
        self.client
            .find_all(Locator::Css(selector))
            .await
            .unwrap()
            .len()
    }

    pub async fn shows(&self, position: Position) {
        let wanted = Color::ALL.map(|color| {
            let mut names: Vec<_> = position
                .stones(color)
                .iter()
                .map(|point| point.to_string())
                .collect();
            names.sort();
            names
        });
        let stones = "['white', 'black'].map((color) =>
            [...document.querySelectorAll(`[data-stone=${color}]`)].map((point) => point.dataset.point).sort())";
        eventually(&position.to_string(), async || {
            self.evaluate(stones).await == json!(wanted)
        })
        .await;
    }

    /// Clicks the button with this label once it can be, in the question if one is open.
    pub async fn press(&self, label: &str) {
        let path =
            format!("//button[not(@disabled) and (. = \"{label}\" or @aria-label = \"{label}\")]");
        eventually(label, async || {
            for button in self
                .client
                .find_all(Locator::XPath(&path))
                .await
                .unwrap()
                .iter()
                .rev()
            {
                if button.is_displayed().await.unwrap_or(false) && button.click().await.is_ok() {
                    return true;
                }
            }
            false
        })
        .await;
    }

    async fn point(&self, point: Point) -> Element {
        self.client
            .find(Locator::Css(&format!("[data-point={point}]")))
            .await
            .unwrap()
    }

    pub async fn touch(&self, point: Point) {
        self.point(point).await.click().await.unwrap();
    }

    pub async fn drag(&self, from: Point, to: Point) {
        let over = |element| PointerAction::MoveToElement {
            element,
            duration: None,
            x: 0.0,
            y: 0.0,
        };
        let actions = MouseActions::new("hand".into())
            .then(over(self.point(from).await))
            .then(PointerAction::Down {
                button: MOUSE_BUTTON_LEFT,
            })
            .then(over(self.point(to).await))
            .then(PointerAction::Up {
                button: MOUSE_BUTTON_LEFT,
            });
        self.client.perform_actions(actions).await.unwrap();
    }

    pub async fn type_key(&self, key: impl Into<char>) {
        let value = key.into();
        let stroke = KeyActions::new("keys".into())
            .then(KeyAction::Down { value })
            .then(KeyAction::Up { value });
        self.client.perform_actions(stroke).await.unwrap();
    }

    /// Waits until the turn is asked for, and makes it by touch.
    pub async fn play(&self, position: Position, turn: Turn) {
        self.shows(position).await;
        self.has(".movable").await;
        self.touch(turn.origin()).await;
        let mut chain = Chain::new(position, turn.origin()).unwrap();
        for step in turn.steps() {
            self.touch(step.to).await;
            if chain.try_step(step.to, None).unwrap().len() > 1 {
                self.touch(step.taken.iter().next().unwrap()).await;
            }
            chain = chain.try_step(step.to, step.capture).unwrap()[0];
        }
        if chain.can_go_on() {
            self.press("End turn").await;
        }
    }

    /// Asserts that the screen fits without scrolling, and that axe-core finds no fault in it.
    pub async fn check(&self) {
        let fits = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]";
        assert_eq!(self.evaluate(fits).await, json!([360, 640]));

        let axe = Path::new(env!("CARGO_MANIFEST_DIR")).join("node_modules/axe-core/axe.min.js");
        if self.evaluate("typeof axe").await == "undefined" {
            self.client
                .execute(&fs::read_to_string(axe).unwrap(), Vec::new())
                .await
                .unwrap();
        }
        let faults = "axe.run().then((result) => result.violations.map(
            (fault) => [fault.id, fault.nodes.map((node) => node.html + node.failureSummary)]))";
        assert_eq!(
            self.evaluate(faults).await,
            json!([]),
            "{}",
            self.text().await
        );
    }
}
