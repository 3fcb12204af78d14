/* The functions that scripts call. stubs/profiler.stub.php declares and documents them. */
#ifndef PROFILER_EXTENSION_USERLAND_H
#define PROFILER_EXTENSION_USERLAND_H

/* In MINIT. */
void userland_startup(int module_type);

#endif
