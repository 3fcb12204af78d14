/* The functions that scripts call. stubs/profiler.stub.php declares and documents them. */
#pragma once

/* In MINIT. */
void userland_startup(int module_type);
