//! A bot that watches. It reads few views in full, so that a thousand of them cost little.

use std::future::pending;
use std::rc::Rc;

use quizhall_protocol::{ClientMessage, ServerMessage};

use crate::crowd::Crowd;
use crate::link::{Event, Link};
use crate::role::Role;
use crate::stats::Fault;

const READ_ONE_IN: u32 = 100;

/// What there is to watch in a game.
pub struct Feed {
    pub request: ClientMessage,
    /// How the text of nearly every view begins. Any other frame is read in full.
    pub prefix: &'static str,
    pub is_view: fn(&ServerMessage) -> bool,
}

pub async fn watch(crowd: Rc<Crowd>, feed: Rc<Feed>, number: u32) {
    let mut link = Link::new(crowd.clone(), Role::Spectator, number);
    // A socket's first view is the reply to `watch`, which shows nothing about updates.
    let (mut views_on_socket, mut updated) = (0_u32, false);
    while let Some(event) = link.next(pending()).await {
        let Event::Text(text) = event else {
            views_on_socket = 0;
            link.send(&feed.request).await;
            continue;
        };
        let sampled = views_on_socket.wrapping_add(number).is_multiple_of(READ_ONE_IN);
        let skim = views_on_socket > 0 && !sampled && text.starts_with(feed.prefix);
        if !skim && !reads_as_view(&crowd, &feed, &text) {
            continue;
        }
        views_on_socket += 1;
        if views_on_socket > 1 {
            let mut stats = crowd.stats();
            stats.spectator_updates += 1;
            stats.spectators_updated += u32::from(!std::mem::replace(&mut updated, true));
        }
    }
}

fn reads_as_view(crowd: &Crowd, feed: &Feed, text: &str) -> bool {
    match serde_json::from_str(text) {
        Ok(ServerMessage::Error(problem)) => crowd.stats().fault(Fault::Refused, problem),
        Ok(message) => return (feed.is_view)(&message),
        Err(cause) => crowd.stats().fault(Fault::Unreadable, cause),
    }
    false
}
