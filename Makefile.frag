# php-profiler, the command-line program. It shares the extension's PHP-free objects.

PROFILER_TOOL = $(builddir)/php-profiler
PROFILER_PAGE = $(srcdir)/ui
PROFILER_PAGE_FILES = $(PROFILER_PAGE)/*.html $(PROFILER_PAGE)/*.css $(PROFILER_PAGE)/*.js $(PROFILER_PAGE)/*/*.*
PROFILER_ASSETS = $(builddir)/page_assets
PROFILER_BINDIR = $(exec_prefix)/bin
PROFILER_MANDIR = $(prefix)/share/man/man1

all: $(PROFILER_TOOL)
install: install-profiler-tool
uninstall: uninstall-profiler
clean: clean-profiler-tool

$(PROFILER_ASSETS).c: $(PROFILER_PAGE)/embed.awk $(PROFILER_PAGE_FILES)
	LC_ALL=C $(AWK) -f $(PROFILER_PAGE)/embed.awk $(PROFILER_PAGE_FILES) >$@.new
	mv $@.new $@

$(PROFILER_ASSETS).lo: $(PROFILER_ASSETS).c
	$(LIBTOOL) --tag=CC --mode=compile $(CC) -I$(srcdir)/src $(CFLAGS_CLEAN) -c $(PROFILER_ASSETS).c -o $@

$(PROFILER_TOOL): $(PROFILER_TOOL_OBJECTS) $(PROFILER_ASSETS).lo $(PROFILER_PORTABLE_OBJECTS)
	$(LIBTOOL) --tag=CC --mode=link $(CC) $(CFLAGS_CLEAN) $(EXTRA_CFLAGS) $(LDFLAGS) -o $@ \
		$(PROFILER_TOOL_OBJECTS) $(PROFILER_ASSETS).lo $(PROFILER_PORTABLE_OBJECTS) $(PROFILER_SHARED_LIBADD) -lm

install-profiler-tool: $(PROFILER_TOOL)
	@echo "Installing php-profiler:          $(INSTALL_ROOT)$(PROFILER_BINDIR)/"
	@$(mkinstalldirs) $(INSTALL_ROOT)$(PROFILER_BINDIR)
	@$(INSTALL) -m 755 $(PROFILER_TOOL) $(INSTALL_ROOT)$(PROFILER_BINDIR)/$(PROFILER_TOOL_NAME)
	@$(mkinstalldirs) $(INSTALL_ROOT)$(PROFILER_MANDIR)
	@$(INSTALL) -m 644 $(srcdir)/docs/php-profiler.1 $(INSTALL_ROOT)$(PROFILER_MANDIR)/php-profiler.1

uninstall-profiler:
	rm -f $(INSTALL_ROOT)$(EXTENSION_DIR)/profiler.$(SHLIB_DL_SUFFIX_NAME) \
		$(INSTALL_ROOT)$(PROFILER_BINDIR)/$(PROFILER_TOOL_NAME) $(INSTALL_ROOT)$(PROFILER_MANDIR)/php-profiler.1

clean-profiler-tool:
	rm -f $(PROFILER_TOOL) $(PROFILER_ASSETS).c

.PHONY: install-profiler-tool uninstall uninstall-profiler clean-profiler-tool
