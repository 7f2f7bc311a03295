//! Lists of debug records. They grow at both ends, because an erased instruction leaves its records to the next one.

use std::ops::Range;

use lowgate_base::entity::PrimaryMap;
use lowgate_base::entity::packed_option::PackedOption;
use lowgate_base::id;

use super::RecordId;

id!(pub(crate) ExtentId, "extent");

pub(crate) type RecordList = PackedOption<ExtentId>;

/// Where a list lies, inside the room that it may grow into.
#[derive(Clone, Default)]
struct Extent {
    used: Range<u32>,
    room: Range<u32>,
}

#[derive(Clone, Default)]
pub(crate) struct RecordLists {
    extents: PrimaryMap<ExtentId, Extent>,
    items: Vec<RecordId>,
}

fn wide(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

impl RecordLists {
    #[inline]
    pub fn get(&self, list: RecordList) -> &[RecordId] {
        list.expand().map_or(&[], |extent| &self.items[wide(&self.extents[extent].used)])
    }

    /// Gives `list` with a record added at its front or its back.
    pub fn with(&mut self, list: RecordList, record: RecordId, at_front: bool) -> RecordList {
        let id = list.expand().unwrap_or_else(|| self.extents.push(Extent::default()));
        let Extent { used, room } = &mut self.extents[id];
        if if at_front { used.start == room.start } else { used.end == room.end } {
            // One slot for the record, and for a long list, as many again at each end.
            let (start, len) = (self.items.len() as u32, used.len() as u32);
            let (before, after) = (len / 2 + u32::from(at_front), len + u32::from(!at_front));
            self.items.resize((start + before) as usize, record);
            self.items.extend_from_within(wide(used));
            (*used, *room) = (start + before..start + before + len, start..start + before + len + after);
            self.items.resize(room.end as usize, record);
        }
        let place = if at_front { used.start - 1 } else { used.end };
        *used = used.start.min(place)..used.end.max(place + 1);
        self.items[place as usize] = record;
        id.into()
    }

    /// One list after the other. The shorter is copied into the longer.
    pub fn joined(&mut self, first: RecordList, second: RecordList) -> RecordList {
        let [front, back] =
            [first, second].map(|list| list.expand().map_or(0..0, |extent| wide(&self.extents[extent].used)));
        match front.len() < back.len() {
            true => front.rev().fold(second, |list, index| self.with(list, self.items[index], true)),
            false => back.fold(first, |list, index| self.with(list, self.items[index], false)),
        }
    }

    /// Gives `list` with other contents, in the room that it has.
    pub fn refilled(&mut self, list: RecordList, records: &[RecordId]) -> RecordList {
        if let Some(Extent { used, room }) = list.map(|extent| &mut self.extents[extent]) {
            *used = room.start..room.start;
        }
        records.iter().fold(list, |list, &record| self.with(list, record, false))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn joins_at_either_end_keep_the_order_in_little_room() {
        let (mut lists, mut list) = (RecordLists::default(), RecordList::default());
        for step in 0..1000 {
            let [low, high] =
                [999 - step, 1000 + step].map(|id| lists.with(None.into(), RecordId::from_u32(id), false));
            list = lists.joined(low, list);
            list = lists.joined(list, high);
        }
        assert!(lists.get(list).iter().map(|record| record.as_u32()).eq(0..2000));
        assert!(lists.items.len() < 20_000);
    }
}
