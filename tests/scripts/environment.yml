# R and Python, to run the exported scripts and to race against. `npm run test:scripts` and `bench` install them.
name: chalkline-peers
channels:
  - conda-forge
  - nodefaults
dependencies:
  - r-base=4.5
  - r-cluster
  - r-e1071
  - r-glmnet
  - r-mass
  - r-nnet
  - r-ranger
  - r-rpart
  - matplotlib-base
  - pandas
  - scikit-learn=1
  - statsmodels
  - py-xgboost-cpu
  - lightgbm=*=cpu*
