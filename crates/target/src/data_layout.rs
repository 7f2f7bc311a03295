//! The `target datalayout` string. Sizes are in bits and alignments in bytes.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alignment {
    pub abi: u64,
    pub preferred: u64,
}

impl Alignment {
    const fn both(bytes: u64) -> Alignment {
        Alignment { abi: bytes, preferred: bytes }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PointerLayout {
    pub bits: u32,
    pub index_bits: u32,
    pub alignment: Alignment,
    pub non_integral: bool,
}

/// Entries sorted by width or address space.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Table<T>(Vec<(u32, T)>);

impl<T: Copy> Table<T> {
    fn get(&self, key: u64) -> Option<T> {
        self.0.binary_search_by_key(&key, |entry| entry.0.into()).ok().map(|index| self.0[index].1)
    }

    fn set(&mut self, key: u32, value: T) {
        match self.0.binary_search_by_key(&key, |entry| entry.0) {
            Ok(index) => self.0[index].1 = value,
            Err(index) => self.0.insert(index, (key, value)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DataLayout {
    text: String,
    pub big_endian: bool,
    pub alloca_space: u32,
    pub global_space: u32,
    pub program_space: u32,
    pub stack_alignment: Option<u64>,
    pub function_pointer_alignment: Option<u64>,
    /// Whether a function pointer is also as aligned as its function.
    pub function_pointers_follow_functions: bool,
    pub aggregate_alignment: Alignment,
    pub native_integers: Vec<u32>,
    integers: Table<Alignment>,
    floats: Table<Alignment>,
    vectors: Table<Alignment>,
    pointers: Table<PointerLayout>,
    space_names: Vec<(String, u32)>,
}

impl Default for DataLayout {
    fn default() -> DataLayout {
        let natural = |bits: u32| (bits, Alignment::both(bits.div_ceil(8).into()));
        let pointer = PointerLayout { bits: 64, index_bits: 64, alignment: Alignment::both(8), non_integral: false };
        DataLayout {
            text: String::new(),
            big_endian: false,
            alloca_space: 0,
            global_space: 0,
            program_space: 0,
            stack_alignment: None,
            function_pointer_alignment: None,
            function_pointers_follow_functions: false,
            aggregate_alignment: Alignment { abi: 1, preferred: 8 },
            native_integers: Vec::new(),
            integers: Table(vec![natural(8), natural(16), natural(32), (64, Alignment { abi: 4, preferred: 8 })]),
            floats: Table([16, 32, 64, 128].map(natural).into()),
            vectors: Table([64, 128].map(natural).into()),
            pointers: Table(vec![(0, pointer)]),
            space_names: Vec::new(),
        }
    }
}

impl DataLayout {
    pub fn parse(text: &str) -> Result<DataLayout, String> {
        let mut layout = DataLayout { text: text.to_owned(), ..DataLayout::default() };
        // `ni` marks pointers that may be described after it.
        let (late, early): (Vec<_>, Vec<_>) = text.split('-').partition(|spec| spec.starts_with("ni"));
        for spec in early.into_iter().chain(late).filter(|_| !text.is_empty()) {
            if spec.is_empty() {
                return Err("the data layout has an empty specification".into());
            }
            layout.read(spec).map_err(|fault| format!("`{spec}` in the data layout: {fault}"))?;
        }
        Ok(layout)
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// An address space that is not described is laid out like space 0.
    pub fn pointer(&self, space: u32) -> PointerLayout {
        self.pointers.get(space.into()).unwrap_or(self.pointers.0[0].1)
    }

    pub fn pointer_bits(&self, space: u32) -> u32 {
        self.pointer(space).bits
    }

    pub fn index_bits(&self, space: u32) -> u32 {
        self.pointer(space).index_bits
    }

    pub fn is_non_integral(&self, space: u32) -> bool {
        self.pointer(space).non_integral
    }

    /// The number of the address space that a `p1(name)` specification names.
    pub fn named_space(&self, name: &str) -> Option<u32> {
        self.space_names.iter().find(|(known, _)| known == name).map(|&(_, space)| space)
    }

    /// A width that is not described is aligned like the next wider one, or else the widest.
    pub fn integer_alignment(&self, bits: u32) -> Alignment {
        let entries = &self.integers.0;
        entries[entries.partition_point(|entry| entry.0 < bits).min(entries.len() - 1)].1
    }

    pub fn float_alignment(&self, bits: u32) -> Alignment {
        self.floats.get(bits.into()).unwrap_or(Alignment::both(u64::from(bits / 8).next_power_of_two()))
    }

    pub fn vector_alignment(&self, bits: u64) -> Alignment {
        self.vectors.get(bits).unwrap_or(Alignment::both(bits.div_ceil(8).next_power_of_two()))
    }

    pub fn is_native_integer(&self, bits: u32) -> bool {
        self.native_integers.contains(&bits)
    }

    fn read(&mut self, spec: &str) -> Result<(), String> {
        let mut letters = spec.chars();
        let (letter, rest) = (letters.next(), letters.as_str());
        let fields: Vec<&str> = rest.split(':').collect();
        match (letter, fields.as_slice()) {
            (Some('n'), ["i", spaces @ ..]) if !spaces.is_empty() => self.read_non_integral(spaces)?,
            (Some('n'), widths) => {
                self.native_integers.extend(widths.iter().map(|width| size(width)).collect::<Result<Vec<_>, _>>()?);
            }
            (Some(kind @ ('i' | 'f' | 'v')), [width, abi, preferred @ ..]) if preferred.len() < 2 => {
                let (width, alignment) = (size(width)?, alignments(alignment(abi)?, preferred.first())?);
                match kind {
                    'i' if width == 8 && alignment.abi != 1 => return Err("i8 must be 8-bit aligned".into()),
                    'i' => self.integers.set(width, alignment),
                    'f' => self.floats.set(width, alignment),
                    _ => self.vectors.set(width, alignment),
                }
            }
            (Some(kind @ ('i' | 'f' | 'v')), _) => return Err(format!("write `{kind}<size>:<abi>[:<pref>]`")),
            (Some('a'), ["" | "0", abi, preferred @ ..]) if preferred.len() < 2 => {
                let abi = if *abi == "0" { 1 } else { alignment(abi)? };
                self.aggregate_alignment = alignments(abi, preferred.first())?;
            }
            (Some('a'), _) => return Err("write `a:<abi>[:<pref>]`".into()),
            (Some('p'), fields) => self.read_pointer(fields)?,
            (Some('e' | 'E'), [""]) => self.big_endian = letter == Some('E'),
            (Some('S'), _) => self.stack_alignment = Some(alignment(rest)?),
            (Some('F'), _) => {
                let bits = rest.strip_prefix(['i', 'n']).ok_or("write `Fi<abi>` or `Fn<abi>`")?;
                self.function_pointer_alignment = Some(alignment(bits)?);
                self.function_pointers_follow_functions = rest.starts_with('n');
            }
            (Some('P'), _) => self.program_space = address_space(rest)?,
            (Some('A'), _) => self.alloca_space = address_space(rest)?,
            (Some('G'), _) => self.global_space = address_space(rest)?,
            (Some('m'), ["", "e" | "l" | "o" | "m" | "w" | "x" | "a"]) | (Some('s'), _) => {}
            (Some('m'), _) => return Err("unknown mangling mode".into()),
            _ => return Err("unknown specification".into()),
        }
        Ok(())
    }

    fn read_non_integral(&mut self, spaces: &[&str]) -> Result<(), String> {
        for space in spaces {
            let space = address_space(space)?;
            if space == 0 {
                return Err("address space 0 cannot be non-integral".into());
            }
            self.pointers.set(space, PointerLayout { non_integral: true, ..self.pointer(space) });
        }
        Ok(())
    }

    fn read_pointer(&mut self, fields: &[&str]) -> Result<(), String> {
        if !(3..=5).contains(&fields.len()) {
            return Err("write `p[<n>]:<size>:<abi>[:<pref>[:<idx>]]`".into());
        }
        let (head, name) = fields[0].strip_suffix(')').and_then(|head| head.split_once('(')).unwrap_or((fields[0], ""));
        let number = head.trim_start_matches(['u', 'e']);
        let space = if number.is_empty() { 0 } else { address_space(number)? };
        let non_integral = number.len() < head.len();
        if non_integral && space == 0 {
            return Err("address space 0 cannot be unstable or have external state".into());
        }
        let bits = size(fields[1])?;
        let alignment = alignments(alignment(fields[2])?, fields.get(3))?;
        let index_bits = fields.get(4).map_or(Ok(bits), |field| size(field))?;
        if index_bits > bits {
            return Err("the index cannot be wider than the pointer".into());
        }
        self.pointers.set(space, PointerLayout { bits, index_bits, alignment, non_integral });
        self.space_names.extend((!name.is_empty()).then(|| (name.to_owned(), space)));
        Ok(())
    }
}

fn number(text: &str, bits: u32) -> Option<u32> {
    text.parse().ok().filter(|value| !text.starts_with('+') && value >> bits == 0)
}

fn address_space(text: &str) -> Result<u32, &'static str> {
    number(text, 24).ok_or("an address space must be a 24-bit integer")
}

fn size(text: &str) -> Result<u32, &'static str> {
    number(text, 24).filter(|&bits| bits != 0).ok_or("a size must be a non-zero 24-bit integer")
}

fn alignment(text: &str) -> Result<u64, &'static str> {
    let bits = number(text, 16).filter(|&bits| bits >= 8 && bits.is_power_of_two());
    bits.map(|bits| u64::from(bits / 8)).ok_or("an alignment must be a power of two from 8 to 32768 bits")
}

fn alignments(abi: u64, preferred: Option<&&str>) -> Result<Alignment, &'static str> {
    let preferred = preferred.map_or(Ok(abi), |text| alignment(text))?;
    if preferred < abi {
        return Err("the preferred alignment cannot be less than the ABI alignment");
    }
    Ok(Alignment { abi, preferred })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_from_the_string_and_the_defaults() {
        let layout = DataLayout::parse("E-ni:7-p:32:32-p7:160:256:256:32-v96:128-A5-n32:64").unwrap();
        assert_eq!((layout.big_endian, layout.alloca_space), (true, 5));
        assert_eq!((layout.pointer_bits(3), layout.pointer_bits(7), layout.index_bits(7)), (32, 160, 32));
        assert!(layout.is_non_integral(7) && !layout.is_non_integral(3));
        assert_eq!(layout.integer_alignment(128), Alignment { abi: 4, preferred: 8 });
        assert_eq!(layout.integer_alignment(17).abi, 4);
        assert_eq!((layout.vector_alignment(96).abi, layout.vector_alignment(24).abi), (16, 4));
    }

    #[test]
    fn refuses_what_opt_refuses() {
        for text in ["e-", "i8:16", "i32:24", "p:32:32:32:64", "a:0:0", "ni:0", "m:z", "v64:64:32", "é", "pz1:32:32"] {
            assert!(DataLayout::parse(text).is_err(), "{text}");
        }
    }
}
