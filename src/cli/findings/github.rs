//! Workflow commands, which GitHub Actions turns into annotations.

use super::Finding;
use crate::terminal::printable;

impl Finding {
    pub fn github(&self) -> String {
        let title =
            self.code.as_ref().map_or_else(|| "llgraft".into(), |code| format!("llgraft ({code})"));
        let mut command = format!("::{} title={}", self.level(), property(&title));
        let mut text = self.explained();
        if let Some(place) = self.places.first() {
            let path = property(&String::from_utf8_lossy(&place.portable_path()));
            command += &format!(",file={}", printable(path.as_bytes()));
            command.extend(place.line.map(|line| format!(",line={line}")));
            command.extend(place.character_column.map(|column| format!(",col={column}")));
            // The log shows the text alone.
            text = format!("{place}: {text}");
        }
        for place in self.places.iter().skip(1) {
            text += &format!("\n{place}: {}", place.text);
        }
        format!("{command}::{}", data(&text))
    }
}

fn data(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
