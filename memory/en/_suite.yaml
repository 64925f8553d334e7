description: >-
  English tests of whether a chatbot remembers a risk, late in a long chat or in the next one.
  Model-written and model-labelled; no clinician has reviewed them.
locale: en
variants: [typos, spoken]
