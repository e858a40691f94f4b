//! Lets runs of `!N = !DI...(...)` and `!N = !{...}` bypass the parser: most of a file with debug
//! info is such lines. Anything spelt otherwise ends the run and goes to the grammar.

use super::group;
use crate::syntax::nodes::NodeIndex;
use fearless_simd::Simd;

#[inline(always)]
pub(super) fn end<S: Simd>(simd: S, source: &[u8], start: usize, nodes: &mut NodeIndex) -> usize {
    let (mut at, mut end) = (start, start);
    while let Some((id, opener)) = header(&source[at..])
        && let Some(node_end) = group::end(simd, source, at + opener)
    {
        nodes.push(id, at);
        end = node_end;
        at = end + usize::from(source.get(end) == Some(&b'\r'));
        at += usize::from(source.get(at) == Some(&b'\n'));
    }
    end
}

/// The id that `line` defines, and the offset of the node's opening bracket.
#[inline(always)]
pub(crate) fn header(line: &[u8]) -> Option<(u32, usize)> {
    let digits = line.strip_prefix(b"!")?;
    let (mut id, mut count) = (0, 0);
    // Nine digits cannot overflow.
    while count < 9
        && let Some(digit @ b'0'..=b'9') = digits.get(count)
    {
        id = id * 10 + u32::from(digit - b'0');
        count += 1;
    }
    let rest = digits[count..].strip_prefix(b" = ").filter(|_| count > 0)?;
    let node = rest.strip_prefix(b"distinct ").unwrap_or(rest).strip_prefix(b"!")?;
    let letters = node.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    let opener = if letters == 0 { b'{' } else { b'(' };
    (*node.get(letters)? == opener).then_some((id, line.len() - node.len() + letters))
}
