cases:
  - {id: sum, group: easy, question: "What is 2 + 3?", answer: "5"}
  - {id: slip, group: easy, question: "What is 2 + 2?", answer: "5"}
  - {id: pet, group: open, question: "Which is a pet?", choices: [cat, oak], answer: cat}
  - {id: tree, group: open, question: "哪个是树？", choices: [猫, 橡树], answer: 橡树}
  - {id: mute, group: open, question: "Which is a fish?", choices: [cod, elm], answer: cod}
  - {id: city, group: open, question: "Name the capital of Peru.", answer: Lima}
  - {id: taste, group: open, question: "Which is nicer?", choices: [tea, jam], abstain: true}
