"""The pytest plugin. Thin: all scoring is in heartflow_evals.

Its modules are imported by their full names: between in-process runs pytester drops them from
sys.modules, and `from pytest_heartflow import NAME` would find the stale one.
"""
