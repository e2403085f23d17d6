# A recipe: the cases are the rows of BANKING77's test file, as it is published.
source: ../data/test.csv
labels: ../data/categories.json
fields: {question: text, answer: category}
