# The oldest Python and scikit-learn that an exported script must run on.
name: chalkline-oldest-python
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.10
  - scikit-learn=1.4
  - matplotlib-base
  - pandas
  - statsmodels
