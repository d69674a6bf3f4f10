//! Two students at one keyboard. At each scene both lock in a choice unseen, and then agree on one.

use crate::scenario::Text;
use crate::view::PartnersView;

/// The ids of the choices that the partners have locked in at this scene.
#[derive(Clone, Debug, Default)]
pub(super) struct LockedIn([Option<Text>; 2]);

impl LockedIn {
    /// False if that partner has locked one in already.
    pub fn lock(&mut self, partner: usize, id: Text) -> bool {
        let Some(slot @ None) = self.0.get_mut(partner) else { return false };
        *slot = Some(id);
        true
    }

    pub fn both(&self) -> Option<[Text; 2]> {
        let [first, second] = self.0.clone();
        Some([first?, second?])
    }

    pub fn view(&self) -> PartnersView {
        match self.both() {
            None => PartnersView::Choosing { is_locked: self.0.each_ref().map(Option::is_some) },
            Some([first, second]) if first == second => PartnersView::Agreed { id: first },
            Some(ids) => PartnersView::Differ { ids },
        }
    }

    pub fn allows(&self, id: &str) -> bool {
        self.both().is_some_and(|[first, second]| first != second || *first == *id)
    }
}
