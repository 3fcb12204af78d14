/* Marks reads that race with another thread by design, for ThreadSanitizer. In other builds this compiles to
 * nothing. */
#pragma once

#ifdef __SANITIZE_THREAD__
void AnnotateIgnoreReadsBegin(const char *file, int line);
void AnnotateIgnoreReadsEnd(const char *file, int line);

#define RACY_READS_BEGIN() AnnotateIgnoreReadsBegin(__FILE__, __LINE__)
#define RACY_READS_END() AnnotateIgnoreReadsEnd(__FILE__, __LINE__)
#else
#define RACY_READS_BEGIN() ((void) 0)
#define RACY_READS_END() ((void) 0)
#endif
