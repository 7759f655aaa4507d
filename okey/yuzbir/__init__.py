"""Okey 101 (Yüzbir)."""
