"""The innermost searches once more, in C. The install compiles them if it finds a compiler.

The Python that they copy is the reference: it runs wherever they are not built, and tests hold the two equal.
"""

from okey.kernel.sources import checksum

try:
    from okey.kernel import _compiled as compiled

    IS_BUILT = checksum() == compiled.SOURCES
    """Not if it was built from other sources, as after a `git pull` with no install."""
except ImportError:
    IS_BUILT = False

__all__ = ["IS_BUILT", "compiled"]
