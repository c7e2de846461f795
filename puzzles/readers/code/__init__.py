"""Reads the values that are written out in a program.

Python, JSON, JavaScript, Java, C++ and MATLAB write lists and dictionaries much alike, so one
tolerant grammar serves them all. Nothing is run, and whatever would need running is `Computed`.
"""
