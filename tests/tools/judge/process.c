/* The one file that calls POSIX. A launcher process, forked at the start, takes jobs through a pipe
 * and runs each in a session of its own. On Linux it watches the session in /proc, and can trace
 * the program to read its address space before that goes. Elsewhere the kernel stops it at the next
 * whole second, and resident memory is measured but not capped. */
#define _DEFAULT_SOURCE
#include "process.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/ptrace.h>
/* Linux lets a vfork child make system calls, and it saves a fifth of a round of make stress. */
#define QUICK_FORK vfork
/* Only a backstop: on a busy machine the kernel's count runs ahead of the time that is measured. */
enum { KERNEL_TIME_FACTOR = 2 };
#else
#define QUICK_FORK fork
enum { KERNEL_TIME_FACTOR = 1 };
#endif

enum { MB = 1 << 20, TICK_MICROSECONDS = 20000, MAX_STRINGS = 64 };
enum { HARD_FILE_MB = 4 * MAX_FILE_MB }; /* for files outside the folder, which are not watched */
enum { INPUT, OUTPUT, ERRORS, FOLDER, ARGV }; /* the order of a request's strings */
enum { READING_END, WRITING_END };

typedef struct {
    Limits limits;
    size_t count;
    char strings[4 * (size_t)MAX_STRING];
} Request;

typedef struct {
    double cpu_seconds, memory_mb;
    bool runnable;
} Sample;

static int requests = -1, replies = -1;
static pid_t owner;
static volatile sig_atomic_t interrupted;

static void on_signal(int code) { interrupted |= code != SIGALRM; }

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static double larger(double a, double b) { return a > b ? a : b; }

static bool receive(int from, void *data, size_t size) {
    for (size_t done = 0; done < size;) {
        const ssize_t part = read(from, (char *)data + done, size - done);
        if (part <= 0)
            return false;
        done += (size_t)part;
    }
    return true;
}

/* ---- Tracing --------------------------------------------------------------------------------- */

#ifdef __linux__
/* If this is refused, the program just never stops. */
static void ask_to_be_traced(void) { ptrace(PTRACE_TRACEME, 0, NULL, NULL); }

/* The first stop is at the SIGTRAP that tracing sends after exec. Any later signal is the program's
 * own, and SIGSTOP holds it only if it is no longer traced. */
static void resume(pid_t program, int status, bool is_first_stop) {
    const bool is_event = status >> 16 != 0;
    const long own_signal = is_first_stop || is_event ? 0 : WSTOPSIG(status);
    if (is_first_stop)
        ptrace(PTRACE_SETOPTIONS, program, NULL, (long)(PTRACE_O_TRACEEXIT | PTRACE_O_TRACEEXEC));
    ptrace(own_signal == SIGSTOP ? PTRACE_DETACH : PTRACE_CONT, program, NULL, own_signal);
}
#else
static void ask_to_be_traced(void) {}

static void resume(pid_t program, int status, bool is_first_stop) {
    (void)program, (void)status, (void)is_first_stop;
}
#endif

/* Without the code of shared libraries, which a judge's static build does not map. */
static double peak_address_space_mb(pid_t program) {
    FILE *const file = fopen(format("/proc/%d/status", (int)program).text, "r");
    double peak_kb = 0, libraries_kb = 0;
    for (char line[MAX_STRING]; file && fgets(line, sizeof line, file);) {
        sscanf(line, "VmPeak: %lf", &peak_kb);
        sscanf(line, "VmLib: %lf", &libraries_kb);
    }
    if (file)
        fclose(file);
    return (peak_kb - libraries_kb) / 1024;
}

/* ---- In the program's process ---------------------------------------------------------------- */

/* Sets a limit, or goes as far as the system allows. */
static void set_limit(int resource, rlim_t wanted) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0)
        return;
    limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
    setrlimit(resource, &limit);
}

static rlim_t bytes_of(int32_t mb) { return mb > 0 ? (rlim_t)mb * MB : RLIM_INFINITY; }

static _Noreturn void become(const Limits *limits, char **strings, const int *streams) {
    setsid();
    for (int stream = INPUT; stream <= ERRORS; stream++)
        dup2(streams[stream], stream);
    set_limit(RLIMIT_CORE, 0);
    set_limit(RLIMIT_STACK, bytes_of(limits->stack_mb));
    set_limit(RLIMIT_FSIZE, bytes_of(limits->output_mb > 0 ? HARD_FILE_MB : 0));
    set_limit(RLIMIT_CPU, limits->seconds > 0 ? (rlim_t)(KERNEL_TIME_FACTOR * limits->seconds) + 1
                                              : RLIM_INFINITY);
    if (limits->counts_untouched)
        ask_to_be_traced();
    if (chdir(strings[FOLDER]) == 0)
        execvp(strings[ARGV], strings + ARGV);
    perror(strings[ARGV]);
    _exit(127);
}

/* ---- In the launcher ------------------------------------------------------------------------- */

/* Reads a stat file of /proc. A process that has gone has used nothing. */
static Sample read_sample(const char *path) {
    char line[MAX_STRING] = "", state = 0;
    long ticks[4] = {0}, pages = 0;
    FILE *const file = fopen(path, "r");
    if (file && fgets(line, sizeof line, file) && strrchr(line, ')'))
        sscanf(strrchr(line, ')'),
               ") %c %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld %ld %ld"
               " %*s %*s %*s %*s %*s %*s %ld",
               &state, ticks, ticks + 1, ticks + 2, ticks + 3, &pages);
    if (file)
        fclose(file);
    const long all_ticks = ticks[0] + ticks[1] + ticks[2] + ticks[3];
    return (Sample){(double)all_ticks / (double)sysconf(_SC_CLK_TCK),
                    (double)pages * (double)sysconf(_SC_PAGESIZE) / MB, state == 'R'};
}

/* A process's own state is that of its first thread, which in Java always sleeps. */
static bool has_runnable_thread(const char *pid) {
    const String folder = format("/proc/%s/task", pid);
    DIR *const threads = opendir(folder.text);
    bool found = false;
    for (const struct dirent *entry; threads && !found && (entry = readdir(threads));)
        found = read_sample(format("%s/%s/stat", folder.text, entry->d_name).text).runnable;
    if (threads)
        closedir(threads);
    return found;
}

/* Adds up the processes of a session, and sends each a signal unless that is 0. */
static Sample survey(pid_t session, int signal_code) {
    Sample total = {0, 0, false};
    DIR *const processes = opendir("/proc");
    for (const struct dirent *entry; processes && (entry = readdir(processes));) {
        const pid_t pid = (pid_t)atoi(entry->d_name);
        if (pid <= 0 || getsid(pid) != session)
            continue;
        const Sample sample = read_sample(format("/proc/%s/stat", entry->d_name).text);
        total.cpu_seconds += sample.cpu_seconds;
        total.memory_mb += sample.memory_mb;
        total.runnable |= sample.runnable || has_runnable_thread(entry->d_name);
        if (signal_code)
            kill(pid, signal_code);
    }
    if (processes)
        closedir(processes);
    return total;
}

/* Looks at a running program. Waiting for a busy processor is not sleep. */
static void watch(pid_t session, const Limits *limits, Usage *usage, double *asleep) {
    const Sample sample = survey(session, 0);
    if (!sample.runnable && sample.cpu_seconds <= usage->cpu_seconds)
        *asleep += TICK_MICROSECONDS / 1e6;
    usage->cpu_seconds = larger(usage->cpu_seconds, sample.cpu_seconds);
    if (limits->memory_mb > 0 && sample.memory_mb > limits->memory_mb) {
        usage->ending = OUT_OF_MEMORY;
        usage->memory_mb = larger(usage->memory_mb, sample.memory_mb);
    } else if (usage->cpu_seconds > limits->seconds) {
        usage->ending = OUT_OF_TIME;
    } else if (*asleep > 2 * limits->seconds + 2) {
        usage->ending = ASLEEP;
    }
}

/* Cuts a file back to `kept` MB once it has `most`, and returns whether it did. */
static bool cut_back(int stream, int32_t most, int32_t kept) {
    struct stat file;
    return fstat(stream, &file) == 0 && file.st_size >= (off_t)most * MB &&
           ftruncate(stream, (off_t)kept * MB) == 0;
}

/* Removes the files of MAX_FILE_MB or more from a folder, and returns whether there were any. */
static bool remove_huge_files(const char *folder) {
    DIR *const files = opendir(folder);
    bool found = false;
    for (const struct dirent *entry; files && (entry = readdir(files));) {
        const String path = format("%s/%s", folder, entry->d_name);
        struct stat file;
        if (lstat(path.text, &file) == 0 && file.st_size >= (off_t)MAX_FILE_MB * MB)
            found |= unlink(path.text) == 0;
    }
    if (files)
        closedir(files);
    return found;
}

/* Keeps what a program writes within its limits, and ends a run that has gone past them. */
static void watch_output(const Limits *limits, const int *streams, const char *folder,
                         Usage *usage) {
    if (limits->output_mb == 0)
        return;
    cut_back(streams[ERRORS], limits->output_mb, 1);
    if (cut_back(streams[OUTPUT], limits->output_mb, limits->output_mb))
        usage->ending = FLOODED;
    if (remove_huge_files(folder))
        usage->ending = FILLED_A_FILE;
}

static void set_ticking(bool on) {
    const struct timeval tick = {0, on ? TICK_MICROSECONDS : 0};
    setitimer(ITIMER_REAL, &(struct itimerval){tick, tick}, NULL);
}

/* Waits for the program's end, through the stops of a traced one. Returns false at a tick. */
static bool has_ended(pid_t program, int *status, struct rusage *used, Usage *usage,
                      bool *has_stopped) {
    while (wait4(program, status, 0, used) >= 0) {
        if (!WIFSTOPPED(*status))
            return true;
        usage->memory_mb = larger(usage->memory_mb, peak_address_space_mb(program));
        resume(program, *status, !*has_stopped);
        *has_stopped = true;
    }
    if (errno != EINTR)
        give_up("wait");
    return false;
}

static Usage await(pid_t program, const Limits *limits, const int *streams, const char *folder) {
    static const Sentence FILE_LIMIT = {"the program met this system's limit on files",
                                        "程序碰到了本系统对文件大小的限制"};
    Usage usage = {EXITED, 0, 0, 0, 0};
    struct rusage used;
    int status = 0;
    double asleep = 0;
    bool watched = false, has_stopped = false;
    set_ticking(limits->seconds > 0);
    while (!has_ended(program, &status, &used, &usage, &has_stopped)) {
        watched = true;
        interrupted |= getppid() != owner;
        watch_output(limits, streams, folder, &usage);
        if (usage.ending == EXITED)
            watch(program, limits, &usage, &asleep);
        if (usage.ending != EXITED || interrupted)
            kill(program, SIGKILL);
    }
    set_ticking(false);
    kill(-program, SIGKILL);
    if (watched) /* for those that made a group of their own, as `timeout` does */
        survey(program, SIGKILL);
    usage.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    watch_output(limits, streams, folder, &usage);
    if (usage.ending == EXITED && WIFSIGNALED(status) && usage.code == SIGXFSZ) {
        fprintf(stderr, "No verdict: %s\n", SAY(FILE_LIMIT, "").text);
        exit(EXIT_TROUBLE);
    }
    if (usage.ending == EXITED && WIFSIGNALED(status))
        usage.ending = usage.code == SIGXCPU ? OUT_OF_TIME : SIGNALLED;
    usage.cpu_seconds = larger(usage.cpu_seconds,
                               (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                                   (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6);
#ifdef __APPLE__
    used.ru_maxrss /= 1024; /* bytes there, KB everywhere else */
#endif
    usage.memory_mb = larger(usage.memory_mb, (double)used.ru_maxrss / 1024);
    return usage;
}

/* Output goes to a new file, which no stray process of an earlier run can have open. */
static int open_stream(const char *path, bool to_write) {
    if (*path && to_write)
        unlink(path);
    const int stream =
        open(*path ? path : "/dev/null",
             O_CLOEXEC | (to_write ? O_WRONLY | O_CREAT | O_APPEND : O_RDONLY), 0666);
    if (stream < 0)
        give_up(path);
    return stream;
}

static Usage serve(Request *request) {
    char *strings[MAX_STRINGS + 1] = {request->strings};
    for (size_t i = 1; i <= ARGV || i < request->count; i++)
        strings[i] = strchr(strings[i - 1], '\0') + 1;
    int streams[ERRORS + 1];
    for (int stream = INPUT; stream <= ERRORS; stream++)
        streams[stream] = open_stream(strings[stream], stream != INPUT);
    const double start = seconds_now();
    const pid_t program = QUICK_FORK(); /* NOLINT(clang-analyzer-security.insecureAPI.vfork) */
    if (program == 0)
        become(&request->limits, strings, streams); /* NOLINT(clang-analyzer-unix.Vfork) */
    if (program < 0)
        give_up("fork");
    Usage usage = await(program, &request->limits, streams, strings[FOLDER]);
    usage.wall_seconds = seconds_now() - start;
    for (int stream = INPUT; stream <= ERRORS; stream++)
        close(streams[stream]);
    return usage;
}

static _Noreturn void launch_jobs(int from, int to) {
    static const int CAUGHT[] = {SIGALRM, SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    struct sigaction action;
    memset(&action, 0, sizeof action);
    action.sa_handler = on_signal;
    for (size_t i = 0; i < sizeof CAUGHT / sizeof *CAUGHT; i++)
        sigaction(CAUGHT[i], &action, NULL);
    for (Request request; receive(from, &request, sizeof request);) {
        const Usage usage = serve(&request);
        if (interrupted || write(to, &usage, sizeof usage) < 0)
            break;
    }
    _exit(0);
}

/* ---- In the caller --------------------------------------------------------------------------- */

static void make_pipe(int ends[2]) {
    if (pipe(ends) != 0 || fcntl(ends[0], F_SETFD, FD_CLOEXEC) ||
        fcntl(ends[1], F_SETFD, FD_CLOEXEC))
        give_up("pipe");
}

static void stop_launcher(void) {
    close(requests);
    wait(NULL);
}

void start_launcher(void) {
    int down[2], up[2];
    make_pipe(down);
    make_pipe(up);
    owner = getpid();
    const pid_t child = fork();
    if (child < 0)
        give_up("fork");
    if (child == 0) {
        close(down[WRITING_END]);
        close(up[READING_END]);
        launch_jobs(down[READING_END], up[WRITING_END]);
    }
    close(down[READING_END]);
    close(up[WRITING_END]);
    requests = down[WRITING_END];
    replies = up[READING_END];
    atexit(stop_launcher);
}

static void add_string(Request *request, size_t *used, const char *string) {
    const size_t size = strlen(string) + 1;
    if (*used + size > sizeof request->strings || ++request->count > MAX_STRINGS) {
        errno = E2BIG;
        give_up(string);
    }
    memcpy(request->strings + *used, string, size);
    *used += size;
}

Usage run_job(const Job *job) {
    Request request = {job->limits, 0, ""};
    const char *const paths[] = {job->input, job->output, job->errors};
    size_t used = 0;
    for (size_t i = INPUT; i <= ERRORS; i++)
        add_string(&request, &used, paths[i] ? paths[i] : "");
    add_string(&request, &used, job->folder ? job->folder : ".");
    for (const char *const *word = job->argv; *word; word++)
        add_string(&request, &used, *word);
    Usage usage;
    if (write(requests, &request, sizeof request) < 0 || !receive(replies, &usage, sizeof usage))
        exit(EXIT_TROUBLE); /* the launcher was interrupted, or has said why it gave up */
    return usage;
}

bool can_start(char *path) {
    char *const argv[] = {path, NULL};
    pid_t program = 0;
    if (posix_spawn(&program, path, NULL, NULL, argv, argv + 1) != 0)
        return false;
    kill(program, SIGKILL);
    return waitpid(program, NULL, 0) == program;
}

String signal_name(int32_t code) {
    static const struct {
        int32_t code;
        Sentence name;
    } NAMES[] = {{SIGSEGV, {"segmentation fault", "段错误（访问了无效的内存）"}},
                 {SIGFPE, {"arithmetic fault", "算术错误（如除以 0）"}},
                 {SIGABRT, {"aborted", "异常中止"}},
                 {0, {"$1", "被信号终止（$1）"}}};
    size_t row = 0;
    while (NAMES[row].code && NAMES[row].code != code)
        row++;
    return SAY(NAMES[row].name, strsignal(code));
}
