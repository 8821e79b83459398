//! The loop from a message to the drawing and the effects.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use super::address::AddressBar;
use super::dom::{self, Result};
use super::host::HostWindow;
use super::mount::Mounted;
use super::python;
use super::scorm::CourseSite;
use super::sender::Sender;
use super::storage::{self, Store};
use super::timer::StepTimer;
use super::workers::{PoolNews, WorkerPool};
use super::{effects, environment, listeners, markup, motion};
use crate::app::{App, Message, PageEffect, Unhandled};
use crate::i18n::Language;
use crate::ui::Effect;

struct Runtime {
    app: App,
    sender: Sender,
    page: Mounted,
    address_bar: AddressBar,
    host: Option<HostWindow>,
    workers: WorkerPool,
    store: Store,
    site: Option<CourseSite>,
    /// The language that the markup's fixed texts are in.
    language: Option<Language>,
    timer: StepTimer,
}

pub fn start() -> Result {
    let cell: Rc<OnceCell<RefCell<Runtime>>> = Rc::default();
    let receiver = cell.clone();
    // The runtime is busy only while it draws, and what the drawing itself sets off, such as the
    // blur of a field that goes, is not the user's doing.
    let sender = Sender::new(move |message| {
        let runtime = receiver.get().and_then(|runtime| runtime.try_borrow_mut().ok());
        runtime.is_some_and(|mut runtime| runtime.handle(message))
    });

    let site = CourseSite::connect();
    let store = Store::open(site.as_ref());
    let (app, effects) = App::start(environment::read(&store, site.as_ref())?);
    markup::install(&app.assets())?;
    listeners::listen(&sender);
    if let Some(site) = site.clone() {
        sender.listen("pagehide", move |event, sender| {
            site.leave(dom::property(event, "persisted").is_truthy(), sender);
            None
        });
    }
    let pool_sender = sender.clone();
    let mut runtime = Runtime {
        page: Mounted::new(dom::root()),
        address_bar: AddressBar::new(&sender),
        host: HostWindow::connect(&sender),
        workers: WorkerPool::new(move |news| {
            pool_sender.send(match news {
                PoolNews::Progress(progress) => Message::Progress(progress),
                PoolNews::WorkerDied => Message::WorkerDied,
            });
        }),
        language: None,
        timer: StepTimer::default(),
        store,
        site,
        app,
        sender,
    };
    runtime.address_bar.arrive(runtime.app.address(), runtime.app.has_problems());
    runtime.show(effects)?;
    cell.get_or_init(|| RefCell::new(runtime));
    Ok(())
}

impl Runtime {
    fn handle(&mut self, message: Message) -> bool {
        let has_navigated = matches!(message, Message::Navigated(_));
        let effects = match self.app.update(message) {
            Ok(effects) => effects,
            Err(Unhandled::Key) => return false,
            Err(Unhandled::Input(input)) => {
                dom::log_failure(Err(dom::error(&format!("nothing handles {input:?}"))));
                return false;
            }
        };
        let address = self.app.address();
        if has_navigated {
            self.address_bar.arrive(address, self.app.has_problems());
        } else if effects.contains(&PageEffect::Common(Effect::PushHistory)) {
            self.address_bar.push(address);
        } else {
            self.address_bar.replace_soon(address);
        }
        dom::log_failure(self.show(effects));
        true
    }

    fn show(&mut self, effects: Vec<PageEffect>) -> Result {
        let animate = effects.contains(&PageEffect::Common(Effect::Animate));
        // The workers and the sandboxes need not wait for the drawing.
        let (before, after): (Vec<_>, Vec<_>) = effects.into_iter().partition(|effect| {
            matches!(
                effect,
                PageEffect::Common(
                    Effect::StartRun(_) | Effect::RunPython(..) | Effect::StopPython(_)
                )
            )
        });
        before.into_iter().try_for_each(|effect| self.carry_out(effect))?;
        let drawing = self.draw(animate);
        after.into_iter().try_for_each(|effect| self.carry_out(effect)).and(drawing)
    }

    fn draw(&mut self, animate: bool) -> Result {
        let language = self.app.language();
        if self.language.replace(language) != Some(language) {
            markup::translate(&dom::root(), language)?;
        }
        let status = self.app.status();
        let departures = motion::take_departures(animate, status.step_millis)?;
        self.page.apply(self.app.view().changes(), language)?;
        motion::send_cards(&departures)?;
        motion::follow_current_lines()?;
        super::choices::offer_focus();
        self.workers.report_while_running(self.app.shows_run());
        match &self.host {
            Some(host) if !status.is_playing => host.report_height(),
            _ => Ok(()),
        }
    }

    fn carry_out(&mut self, effect: PageEffect) -> Result {
        let sender = &self.sender;
        match effect {
            PageEffect::Common(effect) => return self.carry_out_common(effect),
            PageEffect::SaveSettings(settings) => storage::save_settings(&settings),
            PageEffect::DownloadPage { link, with_programs } => {
                sender.spawn(effects::download_page(link, with_programs));
            }
            PageEffect::DownloadHomework(file) => {
                // This keeps the zip library out of a build without Python.
                if cfg!(feature = "python") {
                    sender.spawn(effects::download_homework(file));
                }
            }
            PageEffect::ToggleFullScreen => sender.spawn(effects::toggle_full_screen()),
            PageEffect::Print => sender.spawn(effects::print()),
            PageEffect::FocusHost => return self.host.as_ref().map_or(Ok(()), HostWindow::focus),
            PageEffect::TellHost(report) => {
                return self.host.as_ref().map_or(Ok(()), |host| host.tell(report));
            }
        }
        Ok(())
    }

    fn carry_out_common(&mut self, effect: Effect) -> Result {
        match effect {
            Effect::StartTimer(millis) => self.timer.start(millis, &self.sender),
            Effect::Animate | Effect::PushHistory => {}
            Effect::Focus(selector) => _ = super::choices::move_focus(selector),
            Effect::Copy(text) => self.sender.spawn(effects::copy(text)),
            Effect::Download { name, text } => return effects::download(&name, text.as_bytes()),
            Effect::DownloadBytes { name, bytes } => return effects::download(name, &bytes),
            Effect::KeepInTab { key, text } => self.store.keep_in_tab(key, &text),
            Effect::Keep { key, text } => {
                if let Some(message) = self.store.keep(key, text) {
                    self.sender.spawn(async { Some(message) });
                }
            }
            Effect::SendToSite { sending, after_millis } => {
                if let Some(site) = &self.site {
                    site.send(sending, after_millis, &self.sender);
                }
            }
            Effect::StartPython => python::start(&self.sender),
            Effect::RunPython(id, job) => python::run(id, &job, &self.sender),
            Effect::StopPython(id) => python::stop(id),
            Effect::DownloadLicences => self.sender.spawn(effects::download_licences()),
            Effect::PrepareWorkers => self.workers.spawn(),
            Effect::StartRun(experiment) => self.workers.start(experiment),
            Effect::StopRun => self.workers.stop(),
        }
        Ok(())
    }
}
