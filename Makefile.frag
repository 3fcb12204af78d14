# php-profiler, the command-line program. It shares the extension's PHP-free objects.

PROFILER_TOOL = $(builddir)/php-profiler
PROFILER_PAGE = $(srcdir)/ui
PROFILER_PAGE_FILES = $(PROFILER_PAGE)/*.html $(PROFILER_PAGE)/*.css $(PROFILER_PAGE)/*.js $(PROFILER_PAGE)/*/*.*
PROFILER_ASSETS = $(builddir)/page_assets
PROFILER_BINDIR = $(exec_prefix)/bin
PROFILER_MANDIR = $(prefix)/share/man/man1
PROFILER_BASHDIR = $(prefix)/share/bash-completion/completions
PROFILER_ZSHDIR = $(prefix)/share/zsh/site-functions
PROFILER_FISHDIR = $(prefix)/share/fish/vendor_completions.d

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

# PIE uses sudo only if the extension's folder needs it, and gives up if make fails. So a prefix that cannot be written
# is no error. This defines put MODE FILE FOLDER NAME, which says whether it could.
PROFILER_PUT = put() { \
	$(mkinstalldirs) "$(INSTALL_ROOT)$$3" 2>/dev/null; \
	if test -d "$(INSTALL_ROOT)$$3" && test -w "$(INSTALL_ROOT)$$3"; then \
		$(INSTALL) -m $$1 "$$2" "$(INSTALL_ROOT)$$3/$$4" || exit; \
	else \
		echo "Cannot write to $(INSTALL_ROOT)$$3, so $$4 is not installed there." >&2; \
		return 1; \
	fi; \
}

install-profiler-tool: $(PROFILER_TOOL)
	@echo "Installing php-profiler:          $(INSTALL_ROOT)$(PROFILER_BINDIR)/"
	@$(PROFILER_PUT); put 755 $(PROFILER_TOOL) "$(PROFILER_BINDIR)" $(PROFILER_TOOL_NAME) || { \
		put 755 $(PROFILER_TOOL) "$(EXTENSION_DIR)" $(PROFILER_TOOL_NAME) && \
		echo "It is in $(INSTALL_ROOT)$(EXTENSION_DIR) instead. Link to it from a folder on your PATH." >&2; \
	}
	@$(PROFILER_PUT); \
		put 644 $(srcdir)/docs/php-profiler.1 "$(PROFILER_MANDIR)" php-profiler.1; \
		put 644 $(srcdir)/src/cli/load_completion.bash "$(PROFILER_BASHDIR)" php-profiler; \
		put 644 $(srcdir)/src/cli/load_completion.zsh "$(PROFILER_ZSHDIR)" _php-profiler; \
		put 644 $(srcdir)/src/cli/load_completion.fish "$(PROFILER_FISHDIR)" php-profiler.fish; \
		true

uninstall-profiler:
	rm -f $(INSTALL_ROOT)$(EXTENSION_DIR)/profiler.$(SHLIB_DL_SUFFIX_NAME) \
		$(INSTALL_ROOT)$(EXTENSION_DIR)/$(PROFILER_TOOL_NAME) $(INSTALL_ROOT)$(PROFILER_BINDIR)/$(PROFILER_TOOL_NAME) \
		$(INSTALL_ROOT)$(PROFILER_MANDIR)/php-profiler.1 $(INSTALL_ROOT)$(PROFILER_BASHDIR)/php-profiler \
		$(INSTALL_ROOT)$(PROFILER_ZSHDIR)/_php-profiler $(INSTALL_ROOT)$(PROFILER_FISHDIR)/php-profiler.fish

clean-profiler-tool:
	rm -f $(PROFILER_TOOL) $(PROFILER_ASSETS).c

.PHONY: install-profiler-tool uninstall uninstall-profiler clean-profiler-tool
