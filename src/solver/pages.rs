//! Advice to the system about large arrays that are read at random.

/// With small pages, nearly every look-up would also miss the cache of addresses.
#[cfg(target_os = "linux")]
#[allow(unsafe_code, reason = "advice to the kernel takes a raw address")]
pub(super) fn ask_for_huge_pages<T>(memory: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let length = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if length > 0 {
        // A kernel that refuses the advice only makes the reading slower.
        // SAFETY: the range lies inside `memory`, and this advice changes no byte of it.
        let _refusal = unsafe {
            rustix::mm::madvise(
                start.wrapping_add(skipped).cast(),
                length,
                rustix::mm::Advice::LinuxHugepage,
            )
        };
    }
}

#[cfg(not(target_os = "linux"))]
pub(super) fn ask_for_huge_pages<T>(_: &mut [T]) {}
