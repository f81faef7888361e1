//! The system calls that a program is refused, because Landlock does not cover them.

use std::collections::BTreeMap;
use std::env;
use std::error::Error;

use landlock::{CompatLevel, Compatible, Ruleset, RulesetAttr, Scope};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use crate::access::Access;

/// Always refused.
const REFUSED: &[i64] = &[
    // The network, and every other way to talk to a process.
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_mq_open,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_keyctl,
    libc::SYS_add_key,
    libc::SYS_request_key,
    // Leaving the process group, by which all is measured and ended.
    libc::SYS_setsid,
    libc::SYS_setpgid,
    libc::SYS_unshare,
    libc::SYS_setns,
    // Memory and room on the disk that would not be counted.
    libc::SYS_memfd_create,
    libc::SYS_fallocate,
    // Slowing other processes.
    libc::SYS_setpriority,
    libc::SYS_ioprio_set,
    libc::SYS_sched_setaffinity,
    libc::SYS_sched_setattr,
    libc::SYS_sched_setscheduler,
    // Changing or watching a file without opening it.
    libc::SYS_truncate,
    libc::SYS_openat2,
    libc::SYS_fchmod,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    libc::SYS_inotify_add_watch,
    libc::SYS_fanotify_init,
    // fchmodat2, setxattrat, removexattrat and file_setattr, which `libc` does not name on every processor.
    452,
    463,
    466,
    469,
];
#[cfg(target_arch = "x86_64")]
const REFUSED_OLD: &[i64] =
    &[libc::SYS_chown, libc::SYS_lchown, libc::SYS_utime, libc::SYS_utimes, libc::SYS_futimesat];
#[cfg(not(target_arch = "x86_64"))]
const REFUSED_OLD: &[i64] = &[];
/// Each with the place of its argument for the mode.
const CHANGING_MODE: &[(i64, u8)] = &[
    (libc::SYS_fchmodat, 2),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_chmod, 1),
];
/// Each with the place of its flags.
const OPENING: &[(i64, u8)] = &[
    (libc::SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, 1),
];
/// Refused where Landlock is too old to keep signals inside.
const SIGNALLING: [i64; 5] = [
    libc::SYS_kill,
    libc::SYS_tkill,
    libc::SYS_pidfd_send_signal,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_rt_tgsigqueueinfo,
];
/// So are these, since a stream signals its owner: `F_SETOWN`, `F_SETOWN_EX`, `FIOSETOWN` and `SIOCSPGRP`.
const NAMING_AN_OWNER: [(i64, [u64; 2]); 2] =
    [(libc::SYS_fcntl, [8, 15]), (libc::SYS_ioctl, [0x8901, 0x8902])];
/// On x86-64, a call may also be made with this bit in its number.
const X32: i64 = 0x4000_0000;

pub fn refuse(access: &Access) -> Result<(), Box<dyn Error>> {
    let rule = |place, test, value: u64| {
        SeccompRule::new(vec![SeccompCondition::new(place, SeccompCmpArgLen::Dword, test, value)?])
    };
    let unless = |place, value| rule(place, SeccompCmpOp::Ne, value).map(|it| vec![it]);
    let mut rules: BTreeMap<i64, Vec<SeccompRule>> =
        REFUSED.iter().chain(REFUSED_OLD).map(|&call| (call, Vec::new())).collect();
    rules.insert(libc::SYS_prlimit64, unless(0, 0)?);
    // Unlike a pair of streams, these can send to any address.
    let sends_anywhere = [libc::SOCK_DGRAM, libc::SOCK_RAW]
        .map(|it| rule(1, SeccompCmpOp::MaskedEq(0xf), it as u64));
    rules.insert(libc::SYS_socketpair, sends_anywhere.into_iter().collect::<Result<_, _>>()?);
    // Before Landlock knew of truncating, a file that may only be read could be emptied so.
    for &(call, place) in OPENING {
        let mask = SeccompCmpOp::MaskedEq((libc::O_ACCMODE | libc::O_TRUNC) as u64);
        let not_to_write = [libc::O_RDONLY, libc::O_ACCMODE]
            .map(|it| rule(place, mask.clone(), (it | libc::O_TRUNC) as u64));
        rules.insert(call, not_to_write.into_iter().collect::<Result<_, _>>()?);
    }
    for &(call, place) in CHANGING_MODE {
        rules.insert(
            call,
            if access.may_make_executable { unless(place, 0o700)? } else { Vec::new() },
        );
    }
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    if strict.scope(Scope::Signal).is_err() {
        rules.extend(SIGNALLING.map(|call| (call, Vec::new())));
        for (call, requests) in NAMING_AN_OWNER {
            let each = requests.map(|it| rule(1, SeccompCmpOp::Eq, it));
            rules.insert(call, each.into_iter().collect::<Result<_, _>>()?);
        }
        rules.insert(libc::SYS_tgkill, unless(0, std::process::id().into())?);
    }
    let other_numbers: Vec<i64> = rules.keys().map(|call| call | X32).collect();
    rules.extend(other_numbers.into_iter().map(|call| (call, Vec::new())));
    let refusal = SeccompAction::Errno(libc::EPERM as u32);
    let filter =
        SeccompFilter::new(rules, SeccompAction::Allow, refusal, env::consts::ARCH.try_into()?)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
