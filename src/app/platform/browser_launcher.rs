//! Opens a link that has been clicked in the desktop's own browser or mail program.

use eframe::egui::{Context, FullOutput, OutputCommand, Plugin};

pub struct BrowserLauncher;

impl Plugin for BrowserLauncher {
    fn debug_name(&self) -> &'static str {
        "browser launcher"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        for command in &output.platform_output.commands {
            if let OutputCommand::OpenUrl(link) = command {
                // A computer that has no browser still shows the address, beside the link's words.
                _ = open::that_detached(&link.url);
            }
        }
    }
}
