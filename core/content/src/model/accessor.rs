//! The numbers in a glTF's buffers. The crate's own readers trust a file's counts and strides, and panic on a bad one.

use gltf::json::accessor::{ComponentType, GenericComponentType};
use gltf::json::validation::Checked::Valid;
use gltf::json::{self, Index};

/// An item of one of the document's lists.
pub(super) fn item<'a, T>(list: &'a [T], what: &str, index: usize) -> Result<&'a T, String> {
    list.get(index)
        .ok_or_else(|| format!("expected the number of one of the {} {what}, found {index}", list.len()))
}

pub(super) struct Buffers<'a> {
    pub(super) data: Vec<Vec<u8>>,
    pub(super) views: &'a [json::buffer::View],
    pub(super) accessors: &'a [json::Accessor],
}

/// A list of numbers or of vectors, all of which lie within their buffer.
pub(super) struct Accessor<'a> {
    pub(super) count: usize,
    bytes: &'a [u8],
    stride: usize,
    component: ComponentType,
    is_normalized: bool,
}

impl Buffers<'_> {
    pub(super) fn view(&self, index: Index<json::buffer::View>) -> Result<&[u8], String> {
        let view = item(self.views, "bufferViews", index.value())?;
        let buffer = item(&self.data, "buffers", view.buffer.value())?;
        let start = view.byte_offset.map_or(0, |offset| offset.0);
        let end = start.checked_add(view.byte_length.0).filter(|&end| end <= buffer.len() as u64);
        let cut = || format!("bufferViews[{index}] reaches past the {} bytes of its buffer", buffer.len());
        Ok(&buffer[start as usize..end.ok_or_else(cut)? as usize])
    }

    /// The accessor of items that have `width` numbers each.
    pub(super) fn accessor(
        &self,
        index: Index<json::Accessor>,
        width: usize,
    ) -> Result<Accessor<'_>, String> {
        let accessor = item(self.accessors, "accessors", index.value())?;
        let fault = |cause: &str| format!("accessors[{index}] {cause}");
        let (Valid(GenericComponentType(component)), Valid(kind)) = (accessor.component_type, accessor.type_)
        else {
            return Err(fault("has an unknown type"));
        };
        if kind.multiplicity() != width {
            return Err(fault(&format!(
                "has {} numbers an item, and {width} are expected",
                kind.multiplicity()
            )));
        }
        let view = accessor.buffer_view.filter(|_| accessor.sparse.is_none());
        let view = view.ok_or_else(|| fault("is sparse or compressed, which is not supported"))?;
        let (bytes, size) = (self.view(view)?, width * component.size());
        let stride = self.views[view.value()].byte_stride.map_or(size, |stride| stride.0.max(size));
        let (start, count) = (accessor.byte_offset.map_or(0, |offset| offset.0), accessor.count.0);
        let end = u128::from(start) + u128::from(count.saturating_sub(1)) * stride as u128 + size as u128;
        if end > bytes.len() as u128 {
            return Err(fault(&format!(
                "promises {count} items, which its {} bytes do not hold",
                bytes.len()
            )));
        }
        let (count, bytes) = (count as usize, &bytes[start as usize..]);
        Ok(Accessor { count, bytes, stride, component, is_normalized: accessor.normalized })
    }
}

impl Accessor<'_> {
    /// One number of an item below [`count`](Self::count).
    pub(super) fn number(&self, item: usize, part: usize) -> f64 {
        let (size, mut word) = (self.component.size(), [0; 4]);
        word[..size].copy_from_slice(&self.bytes[item * self.stride + part * size..][..size]);
        let word = u32::from_le_bytes(word);
        let (value, most): (f64, f64) = match self.component {
            ComponentType::F32 => return f32::from_bits(word).into(),
            ComponentType::I8 => ((word as i8).into(), i8::MAX.into()),
            ComponentType::I16 => ((word as i16).into(), i16::MAX.into()),
            ComponentType::U8 => (word.into(), u8::MAX.into()),
            ComponentType::U16 => (word.into(), u16::MAX.into()),
            ComponentType::U32 => (word.into(), u32::MAX.into()),
        };
        if self.is_normalized { (value / most).max(-1.0) } else { value }
    }
}
