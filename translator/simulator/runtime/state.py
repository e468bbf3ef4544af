"""The state of one simulated cluster, and the constants that the runtime and Python share.

A *site* is one place in the compiled kernel that can wait or go wrong. A thread's *mailbox* holds the operands and
results of an instruction that its warp runs together. A *tag* says why a byte is undefined, and is 0 if it is not.
An *agent* is whatever accesses memory in an order of its own: a warp, or a queue of asynchronous work.
"""

from __future__ import annotations

from enum import IntEnum

from translator.simulator.native.records import Bytes, Doubles, Fixed, HalfWords, Record, Words

# A mailbox has the operands first, then the results. Its odd size keeps lanes from sharing sets of the host's cache.
RESULTS, MAILBOX_BYTES = 768, 1600
LONGEST_ACCESS = 512  # in bytes; a longer load or store is split
CALL_DEPTH = 256
BARRIERS = 17  # for each block. The first block's last one is that of the cluster
CLUSTER_BARRIER = BARRIERS - 1
MARKS = 64  # the groups of copies that a warp remembers
READER_SLOTS, READER_SPAN = 64, 8  # each run of 2^8 cells has one bit for each agent that has read in it
TENSOR_LANES, TENSOR_COLUMNS = 128, 512

# A generic address is a region's number above an offset, and is never a valid address of the host.
# Offsets start in the middle, so that a negative index stays in its region.
REGION_SHIFT, FIRST_REGION, REGION_ORIGIN = 36, 2048, 1 << 35
FUNCTION_REGION, LOCAL_REGION, SHARED_REGION = 4093, 4094, 4095
RANK_SHIFT = 24  # as on the hardware, a shared address has its block's rank in the cluster from this bit up

# A stamp records an access in one word: from the top, its clock, agent, whether it is atomic, its lane and site.
CLOCK_SHIFT, AGENT_SHIFT, LANE_SHIFT = 36, 25, 18
AGENT_MASK, ATOMIC_BIT, SITE_MASK = 2047, 1 << 24, (1 << 18) - 1
LAST_CLOCK = (1 << 27) - 1
WHY_SHIFT = 18  # a tag is an `Undefined` above a site


class Space(IntEnum):
    GENERIC, GLOBAL, SHARED, CLUSTER, LOCAL = range(5)


class Check(IntEnum):
    BOUNDS = 1
    ALIGNMENT = 2
    UNINITIALISED = 4
    RACES = 8
    DIVERGENCE = 16
    PROMISES = 32


class Access(IntEnum):
    """Flags for one access."""

    READ, WRITE, ATOMIC, ACQUIRE, RELEASE = 0, 1, 2, 4, 8
    USED = 16  # the value goes straight to global memory, so it must be defined
    IN_ORDER = 32  # its agent does not race with itself
    UPDATE = 64  # a write that depends on the old value
    ASYNC_PROXY = 128  # it sees a thread's write only after a proxy fence


class Undefined(IntEnum):
    UNWRITTEN, ABSENT_LANE, POISON = 1, 2, 3


class Rule(IntEnum):
    """Which lanes must have come to a site before it runs."""

    ANY = 0
    LOOP = 1  # the end of an iteration
    MASKED = 2  # those that its mask names, unless they have exited
    ALIGNED = 3  # all that have not exited
    WHOLE = 4  # all of the warp


class Event(IntEnum):
    """Why the runtime has returned to Python. From `BOUNDS` on, each is a fault."""

    NONE, FINISHED, CLUSTER_ENDED, CALL, QUANTUM, STALLED, UNDEFINED_MADE, BYPASSED = range(8)
    BOUNDS, MISALIGNED, READ_ONLY, RACE, UNWRITTEN_USED, IN_FLIGHT, PART_OF_WARP = range(8, 15)
    NOT_IN_MASK, STACK_OVERFLOW, BARRIER_MISUSED, FAILED = range(15, 19)


class Special(IntEnum):
    """A block's special registers. The first eight take three words each, for x, y and z."""

    THREAD, THREADS, BLOCK, BLOCKS, CLUSTER, CLUSTERS, BLOCK_IN_CLUSTER, CLUSTER_SIZE = range(0, 24, 3)
    LANE, WARP, RANK, RANKS, DYNAMIC_SHARED, ALL_SHARED, CLOCK, IS_CLUSTERED, COUNT = range(24, 33)


class Memory(Record):
    """The allocations of one launch. Each array has an entry for each of them."""

    count: int
    host: Words  # the address of its first byte in this process
    start: Words  # the same as the kernel sees it
    size: Words
    is_writable: Words
    # An allocation's bytes have the offset `address + shift` in `backup`, which keeps what each written page held.
    shift: Words
    backup: Bytes
    page_states: Words


class Machine(Record):
    # The kernel, and what each of its sites needs
    entry: int
    fiber: int
    parameters: int  # the address of the launch's arguments
    rules: Words
    ranks: Words  # the order in which lanes that have diverged go on
    actions: Words  # the compiled function that runs for the lanes together; 0 for none, and -1 for Python's
    details: Words  # the second argument of that function
    may_be_bypassed: Words
    tracks: Fixed  # whether the kernel was compiled to carry tags
    checks: Fixed
    is_lockstep: Fixed  # AMD's lanes run each instruction together, and NVIDIA's need not
    has_ranks: int

    # The launch
    wave: Fixed
    block_threads: Fixed
    block_warps: Fixed
    blocks: Fixed  # in the cluster
    warps: Fixed  # in the cluster
    specials: Words
    thread_ids: Words
    next_cluster: int
    end_cluster: int
    is_running: int
    needs_ending: int  # whether Python has something to check when this cluster ends

    # The thread that is running, and the schedule
    thread: int
    warp: int
    lane: int
    block: int
    mailbox: int
    scheduler_stack: Words
    group: int  # the lanes that an action runs for
    site: int
    fuel: int  # iterations and calls until the next warp's turn
    quanta: int
    idle_warps: int
    progress: int  # counts whatever may end another thread's spin
    polls: int  # counts this cluster's atomic and volatile reads
    turns: int  # how often one of this cluster's warps has run out of fuel
    starved_warp: int

    # Warps: masks of their lanes
    live: Words
    ready: Words
    parked: Words
    spinning: Words
    live_warps: Words  # for each block

    overflow_modes: Words  # for each warp, the flag that AMD's MODE.FP16_OVFL adds to a rounding mode

    # Threads
    stacks: Bytes
    stack_bytes: int
    stack_pointers: Words
    stack_used: Words
    mailboxes: Bytes
    mailbox_tags: HalfWords
    sites: Words
    masks: Words
    depths: Words
    paths: Words  # the sites of the calls that each thread is in
    seen_progress: Words
    seen_loop: Words
    last_access: Words  # the site, or that of the outermost call
    polled_site: Words
    local: Bytes
    local_tags: HalfWords
    local_bytes: int
    local_used: Words

    # The values that a warp's lanes have just exchanged
    offered: Words
    offered_tags: Words
    members: int
    votes: int

    # Barriers
    arrivals: Words
    expected: Words
    generations: Words
    barrier_clocks: Words
    barrier_sites: Words
    true_votes: Words
    all_votes: Words
    outcomes: Words
    joined: Words  # for each warp and barrier, the generation that it must see end
    waiting_at: Words  # for each warp, 1 more than its barrier
    waiting_lanes: Words

    # Global memory. Only a launch on several cores records which bits are read and written.
    memory: Memory
    is_parallel: int
    read_bits: Bytes
    written_bits: Bytes
    scratch: Bytes

    # Shared and tensor memory. Each block has a cell for each byte of the first and each word of the second.
    shared: Bytes
    shared_bytes: Fixed
    is_allocated: Bytes
    tensor: HalfWords
    block_cells: Fixed
    cells: Fixed
    tags: HalfWords
    writes: Words
    reads: Words
    readers: Words

    # Vector clocks
    clock: int
    epoch: int  # the clock when this cluster started
    agents: int
    agent_room: Fixed
    known: Words  # for each warp, the latest clock of each agent that happens before it
    released: Words  # the same at its last fence
    acquirable: Words  # what its relaxed reads have seen, and a fence would make it know
    flag_clocks: Words  # all that atomic writes have released
    has_released: int
    copy_clocks: Words  # for each warp, that of its copies that are in no group yet
    marks: Words
    mark_counts: Words
    sums_done: Words  # for each warp, the clock of its last wgmma that it has waited for

    # The clock at the last proxy fence, and the sites of the first write and read that had none between them
    proxy_clock: int
    unfenced_write: int
    unfenced_read: int

    # The first access to AMD's LDS that lacks the alignment that it states
    unaligned_site: int
    unaligned_address: int

    # Room for one matrix product
    left: Doubles
    right: Doubles
    sums: Doubles
    column_tags: HalfWords

    # The event, and the first use of an undefined value
    event: int
    event_site: int
    event_thread: int
    event_value: int
    event_detail: int
    used_site: int
    used_thread: int
    used_tag: int
