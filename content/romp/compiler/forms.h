/* forms.h: the verbs that make shapes. */
#pragma once

void forms_register_verbs(void);
